// The article's slider drives the first figure, and the figure writes part of the article.

const figure = /** @type {import("leadshot/embed").LeadshotFigure} */ (document.getElementById("lead"));
const slider = /** @type {HTMLInputElement} */ (document.getElementById("speed"));
let hits = 0;

/** @type {(id: string, value: unknown) => void} */
const write = (id, value) => document.getElementById(id)?.replaceChildren(String(value));

slider.addEventListener("input", () => figure.setParams({ speed: slider.valueAsNumber }));
figure.addEventListener("change", ({ detail }) => write("shown-speed", detail.params.speed));
figure.addEventListener("result", ({ detail }) => write("verdict", detail.sentence));
figure.addEventListener("hit", () => write("hits", ++hits));
