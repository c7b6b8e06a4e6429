// The Embed page: keeps the preview, the form and the code in step.

import { setText } from "../figure/dom";
import type { LeadshotFigure } from "../figure/element";
import type { SceneState } from "../figure/events";
import { packState, stateText } from "../figure/link";
import { problemOf } from "../figure/reports";
import { required } from "../playground/page";
import { forgetChoices, offerChoices } from "./choices";
import { longLinkWarning } from "./long-link";
import { connectOutput, type Output, showOutput } from "./output";
import { type Asked, connectPicker, readAsked, showChosen } from "./picker";
import { chosen, type Entries, form, LOOK, readLook, restoreForm, saveForm, tidyForm } from "./settings";
import { takeStill } from "./still";
import { survey, withSpareEngine } from "./survey";

/** In milliseconds: how long a drag or typing must rest before the code follows it. */
const REST = 200;

const figure = required<LeadshotFigure>("leadshot-figure");
/** The scene as it was opened. Its recording stands, since a pointer that crosses the preview makes another. */
let opened: SceneState;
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
  const { attributes, stageHeight } = readLook();
  for (const name of LOOK) {
    const value = attributes[name];
    if (value) figure.setAttribute(name, value);
    else figure.removeAttribute(name);
  }
  figure.style.setProperty("--leadshot-stage-height", stageHeight ? `${stageHeight}px` : null);
  required("#preview").dataset.width = chosen("width");
}

async function makeOutput(): Promise<Output> {
  const state = await presentState();
  const found = survey(figure, state);
  offerChoices(found);
  showLook();
  const [{ scene, preset }, recorded] = [state, Boolean(state.recording?.length)];
  const named = found.isPreset && !recorded ? { scene, preset } : undefined;
  const opening = named ?? { state: await packState(JSON.stringify(state)) };
  const link = required<HTMLAnchorElement>("#edit");
  link.href = `../#${new URLSearchParams(opening)}`;
  showChosen(named);
  const warning = longLinkWarning(link.href);
  const advice = recorded ? "Reset the recording to shorten it." : "Send it by Save file in the playground.";
  setText(required("#long"), warning && `${warning} It works in a page. ${advice}`);
  required("#recording").hidden = !recorded;
  // It outlasts a reload and a visit to the playground.
  history.replaceState({ state, entries: saveForm() }, "", location.pathname);

  // The figure takes a new size in the next frame. A hidden tab has none.
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, REST);
  });
  const look = readLook();
  const made = {
    embed: { ...look, attributes: { ...opening, ...look.attributes } },
    still: await takeStill(figure),
    fileName: `leadshot-${scene}-${preset}.png`,
  };
  showOutput(made);
  setText(required("#code-problem"), "");
  return made;
}

function latest(): Promise<Output> {
  output ??= inTurn(makeOutput);
  return output;
}

function refresh(): void {
  output = undefined;
  clearTimeout(timer);
  timer = window.setTimeout(() => latest().catch(report), REST);
}

/** Throws what is wrong with it, before the preview is touched. */
async function stateOf(asked: Asked): Promise<string> {
  const source = typeof asked === "string" || asked instanceof Blob ? await stateText(asked) : asked;
  return withSpareEngine(figure, (engine) => {
    if (typeof source === "string") engine.restore(source);
    else engine.load(source.scene, source.preset);
    return engine.replay();
  });
}

function open(asked: Asked, entries: Entries = {}): Promise<boolean> {
  return inTurn(async () => {
    try {
      const text = await stateOf(asked);
      opened = JSON.parse(text);
      // The last scene's controls and plots may not be this one's.
      for (const name of ["controls", "plots", "labels"]) figure.removeAttribute(name);
      figure.setAttribute("state", text);
      // An attribute that has not changed would leave the preview's edits in place.
      await figure.setState(text);
      forgetChoices();
      offerChoices(survey(figure, opened));
      restoreForm(entries);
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

async function openAddress(): Promise<void> {
  const kept: { state: SceneState; entries: Entries } | null = history.state;
  if (location.hash) await open(readAsked(location.hash));
  else if (kept) await open(JSON.stringify(kept.state), kept.entries);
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
    output = undefined;
    latest().catch(report);
  });
  required("#recording button").addEventListener("click", async () =>
    open(JSON.stringify({ ...(await presentState()), recording: [] }), saveForm()),
  );
  await latest().catch(report);
  for (const part of form.querySelectorAll<HTMLElement>("section[inert]")) part.inert = false;
}

// If the engine cannot load, the figure says so.
start().catch(() => {});
