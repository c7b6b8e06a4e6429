// Plays examples/starfighter/. The page's clock is stopped and moved by hand, so the frame rate has no say.

import { expect } from "@playwright/test";
import { Quaternion, Vector3 } from "three";
import { test } from "./examples";

test.use({ viewport: { width: 480, height: 320 } });
test.describe.configure({ timeout: 180_000 });

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto("examples/starfighter/");
  await page.evaluate(async () => {
    window.game = await import("./main.js");
  });
  await play(page, 0.1);
});

/** Lets time pass, in frames of at most a quarter of a second. */
async function play(page, seconds) {
  for (let left = Math.round(seconds * 1000); left > 0; left -= 250)
    await page.clock.fastForward(Math.min(left, 250));
}

async function hold(page, key, seconds) {
  await page.keyboard.down(key);
  await play(page, seconds);
  await page.keyboard.up(key);
}

const player = (page) => page.evaluate(() => game.battle.get(game.battle.player));
const gauge = (page, id) => page.locator(id).evaluate((bar) => bar.value);
const toOwn = (ship, vector) => vector.applyQuaternion(new Quaternion().copy(ship.rotation).invert());

/** Where an action leaves the player's nose and top, in its axes from before: x ahead, y left and z up. */
async function swing(page, action) {
  const before = await player(page);
  await action();
  const { direction, rotation } = await player(page);
  return {
    nose: toOwn(before, new Vector3().copy(direction)),
    top: toOwn(before, new Vector3(0, 0, 1).applyQuaternion(rotation)),
  };
}

/** How far each wingman is from the nearer place in the formation. */
async function strayed(page) {
  const leader = await player(page);
  const wingmen = await page.evaluate(() => game.battle.wingmen.map((id) => game.battle.get(id)));
  return wingmen.map(({ position }) => {
    const { x, y, z } = toOwn(leader, new Vector3().subVectors(position, leader.position));
    return Math.hypot(x + 10, Math.abs(y) - 28, z);
  });
}

/** Flies as a player does, by the screen alone: toward the lead marker, or else the mark on the locked enemy. */
async function fight(page, done) {
  const held = new Set();
  for (let frame = 0; frame < 600 && !(await done()); frame++) {
    const { x, y, inRange } = await page.evaluate(() => {
      const box = (selector) => document.querySelector(selector).getBoundingClientRect();
      const inRange = box("#lead").width > 0;
      const [to, from] = [box(inRange ? "#lead" : ".locked"), box("#sight")];
      const gap = (start, size) => to[start] + to[size] / 2 - from[start] - from[size] / 2;
      return { x: gap("x", "width"), y: gap("y", "height"), inRange };
    });
    const Space = inRange && Math.hypot(x, y) < 25;
    const keys = { ArrowLeft: x < -6, ArrowRight: x > 6, ArrowUp: y < -6, ArrowDown: y > 6, Space };
    for (const [key, down] of Object.entries(keys)) {
      if (down && !held.has(key)) await page.keyboard.down(key).then(() => held.add(key));
      if (!down && held.delete(key)) await page.keyboard.up(key);
    }
    await play(page, 0.1);
  }
  for (const key of held) await page.keyboard.up(key);
}

test("the ship turns, pitches, rolls and speeds up as the keys say", async ({ page }) => {
  await page.keyboard.press("Enter");
  for (const [key, part, axis, sign] of [
    ["ArrowLeft", "nose", "y", 1],
    ["ArrowRight", "nose", "y", -1],
    ["ArrowUp", "nose", "z", 1],
    ["ArrowDown", "nose", "z", -1],
    ["a", "top", "y", 1],
    ["d", "top", "y", -1],
  ]) {
    const moved = await swing(page, () => hold(page, key, 0.5));
    expect(sign * moved[part][axis], key).toBeGreaterThan(0.3);
    if (part === "top") expect(moved.nose.x, key).toBeCloseTo(1);
    else expect(moved.nose[axis === "y" ? "z" : "y"], key).toBeCloseTo(0);
  }
  const speed = async () => new Vector3().copy((await player(page)).velocity).length();
  await hold(page, "w", 1);
  expect(await speed()).toBeGreaterThan(100);
  await hold(page, "s", 2);
  expect(await speed()).toBeLessThan(30);
});

test("the wingmen keep formation through a turn, and leave it when told", async ({ page }) => {
  await page.keyboard.press("Enter");
  await hold(page, "ArrowLeft", 0.75);
  await play(page, 2.5);
  expect(Math.max(...(await strayed(page)))).toBeLessThan(10);
  await page.keyboard.press("q");
  await play(page, 3);
  expect(Math.min(...(await strayed(page)))).toBeGreaterThan(50);
});

test("the lead marker is where to shoot at a ship that crosses", async ({ page }) => {
  await page.keyboard.press("Enter");
  // It flies some six of its radii while a bullet is on the way, so shots at the ship itself all miss.
  const drone = await page.evaluate(() => {
    const { battle } = game;
    for (const { id } of battle.enemies()) if (id !== battle.carrier) battle.world.remove(id);
    battle.world.set(battle.player, { direction: [-1, 0, 0] });
    return battle.world.addShip({
      position: [-1950, -100, 0],
      direction: [0, 1, 0],
      speed: 60,
      parts: [{ kind: "sphere", center: [0, 0, 0], radius: 7 }],
      engine: { maxSpeed: 60, acceleration: 1, turnRate: 1 },
      pilot: { kind: "player" },
      health: 3,
      team: "red",
    });
  });
  const alive = () => page.evaluate((id) => game.battle.get(id).alive, drone);
  await play(page, 0.75);
  let frames = 0;
  await fight(page, async () => frames++ > 50 || !(await alive()));
  expect(await alive()).toBe(false);
  expect(await gauge(page, "#hull")).toBe(1);
});

test("firing on the lead marker destroys a raider, and with missiles the carrier", async ({ page }) => {
  await page.keyboard.press("Enter");
  await play(page, 0.1);
  await page.evaluate(() => {
    const { world } = game.battle;
    const advance = world.advance.bind(world);
    window.events = [];
    world.advance = (seconds) => {
      const fresh = advance(seconds);
      events.push(...fresh);
      return fresh;
    };
  });
  const { id } = await player(page);

  await fight(page, async () => (await page.locator("#kills").textContent()) !== "0");
  // What destroys a ship is the event before its loss.
  const causes = await page.evaluate(() => events.filter((_, at) => events[at + 1]?.kind === "destroyed"));
  expect(causes).toContainEqual(expect.objectContaining({ kind: "hit", by: id }));
  await expect(page.locator("#missiles")).toHaveText("6");

  // Slowly, so as not to fly into the carrier.
  await fight(page, async () => {
    const onCarrier = await page.evaluate(() => game.battle.lock()?.target.id === game.battle.carrier);
    if (onCarrier && (await page.locator("#lead").isVisible())) {
      await page.keyboard.down("s");
      await page.keyboard.press("e");
    }
    return page.locator("#menu").isVisible();
  });
  await expect(page.getByRole("heading")).toHaveText("The carrier is destroyed");
  await expect(page.locator("#missiles")).toHaveText("0");
  const { carrier, hits } = await page.evaluate(() => ({
    carrier: game.battle.carrier,
    hits: events.filter(({ kind }) => kind === "hit"),
  }));
  const strikers = new Set(hits.filter(({ target }) => target === carrier).map(({ by }) => by));
  expect(strikers.size, "the cannon and some missiles").toBeGreaterThan(2);
  expect(hits.filter(({ by }) => by === carrier).length, "the turrets' hits").toBeGreaterThan(0);
});

test("a pilot who only dawdles is shot down, and can start again", async ({ page }) => {
  await page.keyboard.press("Enter");
  // Nearly all of the wait is left undrawn.
  await page.evaluate(() => {
    while (!game.battle.outcome && game.battle.world.tick < 60 * 180)
      game.battle.advance(0.25, { speed: 0.2 });
  });
  await play(page, 0.5);
  await expect(page.getByRole("heading")).toHaveText("You were shot down");
  expect(await gauge(page, "#hull")).toBe(0);

  await page.keyboard.press("Enter");
  await play(page, 0.5);
  await expect(page.locator("#menu")).toBeHidden();
  expect(await gauge(page, "#hull")).toBe(1);
  expect((await player(page)).position.x).toBeCloseTo(-1500 + 66 / 2, -1);
});

test("the ships, the rocks and the planet are drawn", async ({ page }) => {
  const picture = await page.screenshot({ style: "body > :not(canvas) { display: none }" });
  const shares = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const pixels = Array.from({ length: data.length / 4 }, (_, at) => data.subarray(4 * at, 4 * at + 3));
      const share = (wanted) => pixels.filter(wanted).length / pixels.length;
      return {
        ships: share(([red, green, blue]) => Math.min(red, green, blue) > 150),
        rocks: share(([red, green, blue]) => red > green && green > blue + 10),
        planet: share(([red, green, blue]) => green > red + 25 && blue > green + 15),
      };
    },
    [...picture],
  );
  for (const [name, share] of Object.entries(shares)) {
    expect(share, name).toBeGreaterThan(0.002);
    expect(share, name).toBeLessThan(0.3);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 560 }, hasTouch: true, isMobile: true });

  test("one thumb steers while the other fires", async ({ page }) => {
    await page.getByRole("button", { name: "Launch" }).tap();
    await play(page, 0.1);
    for (const button of await page.getByRole("button").all())
      await expect(button).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: "Missile" }).tap();

    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const fire = await page.getByRole("button", { name: "Fire" }).boundingBox();
    const trigger = { id: 1, x: fire.x + 20, y: fire.y + 20 };
    const controls = () => page.evaluate(() => game.battle.world.controls(game.battle.player));
    const { nose } = await swing(page, async () => {
      await touch("touchStart", { id: 0, x: 100, y: 400 }, trigger);
      await touch("touchMove", { id: 0, x: 150, y: 350 }, trigger);
      await play(page, 0.75);
    });
    expect(nose.y).toBeLessThan(-0.3);
    expect(nose.z).toBeGreaterThan(0.3);
    expect((await controls()).fire).toBe(true);
    await expect(page.locator("#missiles")).toHaveText("5");

    await touch("touchEnd");
    await play(page, 0.25);
    expect(await controls()).toMatchObject({ turn: 0, pitch: 0, fire: false });
  });
});
