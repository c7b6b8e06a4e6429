// The Embed page: keeps the preview, the form and the code in step.

import { setText } from "../figure/dom";
import type { LeadshotFigure } from "../figure/element";
import type { SceneState } from "../figure/events";
import { packState, stateText } from "../figure/link";
import { jsonObject, readOptions } from "../figure/options";
import { problemOf } from "../figure/reports";
import { required } from "../playground/page";
import { forgetChoices, offerChoices } from "./choices";
import { STAGE_HEIGHT, stateAttributes } from "./code";
import { longLinkWarning } from "./long-link";
import { connectOutput, type Output, showOutput } from "./output";
import { type Asked, readAsked } from "./pasted";
import { connectPicker, showChosen } from "./picker";
import { asElement, chosen, type Entries, form, LOOK, restoreForm, saveForm, tidyForm } from "./settings";
import { fillForm, lookOf, renamedWords, type Setup } from "./setup";
import { type Still, takeStill } from "./still";
import { survey, withSpareEngine } from "./survey";

/** All that the author has done. It is in the history, so it outlasts a reload and a visit to the playground. */
interface Kept {
  state: SceneState;
  entries: Entries;
  setup?: Setup;
}

/** In milliseconds: how long a drag or typing must rest before the code follows it. */
const REST = 200;

const figure = required<LeadshotFigure>("leadshot-figure");
/** The scene as it was opened. Its recording stands, since a pointer that crosses the preview makes another. */
let opened: SceneState;
let setup: Setup = {};
let queue: Promise<unknown> = Promise.resolve();
let output: Promise<Output> | undefined;
let timer = 0;

function inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
  const result = queue.then(action);
  queue = result.catch(() => {});
  return result;
}

const report = (thrown: unknown) =>
  setText(required("#code-problem"), `Could not make the code: ${problemOf(thrown).message}`);

const presentState = async (): Promise<SceneState> => ({ ...opened, params: await figure.getParams() });

function showLook(): void {
  tidyForm();
  const { attributes, stageHeight } = lookOf(setup);
  for (const name of LOOK) {
    const value = attributes[name];
    if (value !== undefined) figure.setAttribute(name, value);
    else figure.removeAttribute(name);
  }
  figure.style.setProperty(STAGE_HEIGHT, stageHeight ? `${stageHeight}px` : null);
  required("#preview").dataset.width = chosen("width");
}

/** The picture that the author has chosen or pasted, or else one of the preview as it is. `showing` stands for that. */
async function stillOf(showing: string, isChosen: boolean): Promise<Still> {
  // The figure takes a new size in the next frame. A hidden tab has none.
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, REST);
  });
  const present = await takeStill(figure);
  if (isChosen) setup.picture = present;
  if (setup.picture) setup.picture.of ??= showing;
  required("#outdated").hidden = (setup.picture?.of ?? showing) === showing;
  return { ...present, ...setup.picture };
}

async function makeOutput(choosesPicture = false): Promise<Output> {
  const state = await presentState();
  const found = survey(figure, state);
  offerChoices(found, renamedWords(setup));
  showLook();
  const [{ scene, preset }, recorded] = [state, Boolean(state.recording?.length)];
  const named = found.isPreset && !recorded ? { scene, preset } : undefined;
  const params = JSON.stringify(state.params);
  const opening = named ?? stateAttributes(await packState(JSON.stringify(state)), preset);
  const link = required<HTMLAnchorElement>("#edit");
  link.href = `../#${new URLSearchParams(opening)}`;
  showChosen(named);
  const warning = longLinkWarning(link.href);
  const advice = recorded ? "Reset the recording to shorten it." : "Send it by Save file in the playground.";
  setText(required("#long"), warning && `${warning} It works in a page. ${advice}`);
  required("#recording").hidden = !recorded;
  const keep = () =>
    history.replaceState({ state, entries: saveForm(), setup } satisfies Kept, "", location.pathname);
  keep();

  const look = lookOf(setup);
  // A caption is not in the picture.
  const showing = JSON.stringify([
    params,
    look.stageHeight,
    { ...look.attributes, caption: undefined, autoplay: undefined },
  ]);
  const written = setup.opening?.params === params ? setup.opening.attributes : opening;
  const made = {
    embed: { ...look, attributes: { ...written, ...look.attributes } },
    still: await stillOf(showing, choosesPicture),
    fileName: `leadshot-${scene}-${preset}.png`,
  };
  if (setup.picture) keep();
  showOutput(made);
  setText(required("#code-problem"), "");
  return made;
}

function latest(): Promise<Output> {
  output ??= inTurn(() => makeOutput());
  return output;
}

function refresh(): void {
  output = undefined;
  clearTimeout(timer);
  timer = window.setTimeout(() => latest().catch(report), REST);
}

/** Throws what is wrong with it, before the preview is touched. */
async function stateOf({ opening, code }: Asked, file?: Blob): Promise<string> {
  const state = file ?? opening.state;
  const text = state && (await stateText(state));
  const params = JSON.stringify(jsonObject("params", opening.params || "{}"));
  const { controls = [] } = readOptions(asElement(code?.look ?? {}));
  return withSpareEngine(figure, (engine) => {
    if (text) engine.restore(text);
    else engine.load(opening.scene ?? "", opening.preset ?? "");
    engine.makeHome(params);
    engine.checkNames(controls.join(" "));
    return engine.replay();
  });
}

/** The set-up of pasted code, whose scene is in the preview. */
async function setupOf({ opening, code }: Asked): Promise<Setup> {
  if (!code) return {};
  const { src, ...described } = code.picture ?? {};
  const { state } = opening;
  return {
    code,
    opening: {
      attributes: { ...opening, ...(state && stateAttributes(state, opened.preset)) },
      params: JSON.stringify(await figure.getParams()),
    },
    // A picture at an address is never fetched. The form holds its address.
    ...(src && { picture: src.startsWith("data:") ? { ...described, src } : described }),
  };
}

function open(given: Asked | Blob, kept?: Omit<Kept, "state">): Promise<boolean> {
  return inTurn(async () => {
    try {
      const [asked, file] = given instanceof Blob ? [{ opening: {} }, given] : [given];
      const text = await stateOf(asked, file);
      opened = JSON.parse(text);
      // The last scene's controls and plots may not be this one's.
      for (const name of ["controls", "plots", "labels"]) figure.removeAttribute(name);
      figure.setAttribute("state", text);
      // An attribute that has not changed would leave the preview's edits in place.
      await figure.setState(text);
      setup = kept?.setup ?? (await setupOf(asked));
      forgetChoices();
      offerChoices(survey(figure, opened), renamedWords(setup));
      if (kept) restoreForm(kept.entries);
      else if (setup.code) setup.filled = fillForm(setup.code);
      showLook();
      setText(required("#scene-problem"), "");
      return true;
    } catch (thrown) {
      setText(required("#scene-problem"), `Could not open that scene: ${problemOf(thrown).message}`);
      return false;
    } finally {
      refresh();
    }
  });
}

const reopen = ({ state, ...kept }: Kept) => open({ opening: { state: JSON.stringify(state) } }, kept);

async function openAddress(): Promise<void> {
  const kept: Kept | null = history.state;
  if (location.hash) await open(readAsked(location.hash));
  else if (kept) await reopen(kept);
  if (!required<HTMLInputElement>("[name=autoplay]").checked) await figure.pause();
}

/** See `#preview` in embedding.css. */
function measurePreview(): void {
  const preview = required("#preview");
  new ResizeObserver(() => preview.style.setProperty("--height", `${preview.offsetHeight}px`)).observe(
    preview,
  );
}

async function start(): Promise<void> {
  measurePreview();
  const Figure = (await customElements.whenDefined("leadshot-figure")) as typeof LeadshotFigure;
  const scenes = await Figure.scenes();
  opened = { ...(await figure.getState()), time: 0 };
  connectPicker(scenes, open);
  connectOutput(latest, report);
  await openAddress();
  addEventListener("hashchange", openAddress);
  figure.addEventListener("change", refresh);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    const { name, checked } = target as HTMLInputElement;
    if (!name) return;
    showLook();
    if (name === "autoplay") void (checked ? figure.play() : figure.pause());
    refresh();
  });
  required("#retake").addEventListener("click", () => {
    output = inTurn(() => makeOutput(true));
    output.catch(report);
  });
  required("#recording button").addEventListener("click", async () => {
    // The pasted state has the recording in it.
    delete setup.opening;
    await reopen({ state: { ...(await presentState()), recording: [] }, entries: saveForm(), setup });
  });
  await latest().catch(report);
  for (const part of form.querySelectorAll<HTMLElement>("section[inert]")) part.inert = false;
}

// If the engine cannot load, the figure says so.
start().catch(() => {});
