import type { Aim } from "leadshot";
import type { LeadshotFigure, SceneState } from "leadshot/embed";

const figure: LeadshotFigure = document.createElement("leadshot-figure");
document.body.append(figure);
export const state: SceneState = await figure.getState();
export const time = (answer: Aim) => figure.seek(answer.time);

figure.addEventListener("hit", (event) => event.detail.point.x.toFixed());
figure.addEventListener("change", (event) => event.detail.sentence.trim());
figure.addEventListener("result", (event) => event.detail.values.pointX?.toFixed());
figure.addEventListener("error", (event) => event.detail.message.trim());
figure.addEventListener("click", (event) => event.clientX);

// @ts-expect-error A hit has no sentence.
figure.addEventListener("hit", (event) => event.detail.sentence);
// @ts-expect-error No scene has this value.
(await figure.getResult()).values.pointW;
// @ts-expect-error There is no such format.
figure.export("gif");
// @ts-expect-error The time is a number.
document.querySelector("leadshot-figure")?.seek("1");
