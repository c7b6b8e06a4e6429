// Ways to edit, save and reopen work in the playground.

import { expect } from "@playwright/test";
import { button, chooser, open, openGallery } from "./figure";
import { ask } from "./host";

export const speed = async (page) => (await ask(page, "getParams")).speed;
export const setSpeed = (page, speed) => ask(page, "setParams", { speed });
export const expectSpeed = (page, value) => expect.poll(() => speed(page)).toBe(value);
export const savedNames = (page) => page.locator(".card b");

export async function giveName(page, name) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
}

export async function saveAs(page, name) {
  await button(page, "Save").click();
  await giveName(page, name);
}

export async function openSaved(page, name) {
  await openGallery(page, "saved");
  await page.locator(".card", { has: page.getByText(name, { exact: true }) }).click();
  await expect(chooser(page)).toContainText(name);
}

export async function newTab(context) {
  const tab = await context.newPage();
  await open(tab);
  return tab;
}

/** The speed that each saved scene opens with, by its name. */
export async function savedSpeeds(page) {
  await openGallery(page, "saved");
  const names = await savedNames(page).allTextContents();
  await page.keyboard.press("Escape");
  const speeds = {};
  for (const name of names) {
    await openSaved(page, name);
    speeds[name] = await speed(page);
  }
  return speeds;
}

export async function openLink(page, speed) {
  await open(page);
  const state = await ask(page, "getState");
  const text = JSON.stringify({ ...state, params: { ...state.params, speed } });
  await page.goto(`./#state=${encodeURIComponent(text)}`);
  await expect(chooser(page)).toContainText("from a link");
}

export async function saveBoss(page, speed) {
  await open(page);
  await setSpeed(page, speed);
  await saveAs(page, "Boss");
}
