// Seeded random input. The page fixture fails the test on any error.

import { expect } from "@playwright/test";
import { IS_QUICK } from "../../scripts/lib/built.js";
import { button, frames, onStage, open, sentence, test } from "./figure";
import { ask, figure } from "./host";

const MOVES = Number(process.env.LEADSHOT_RANDOM_MOVES ?? (IS_QUICK ? 25 : 70));
const TYPED = [
  "",
  "1/0",
  "tan(t)",
  "sin(1000000t)",
  "sqrt(-t)",
  "1e30 t^9",
  "floor(t)*99",
  "(((",
  "<b>",
  "e^e^t",
];

for (const [seed, scene] of ["aim", "missile", "collide", "pilots"].entries()) {
  test(`random input in ${scene} raises no error`, async ({ page }) => {
    test.setTimeout(MOVES * 2000);
    let state = seed + 1;
    const random = () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return state / 2 ** 32;
    };
    const pick = (items) => items[Math.floor(random() * items.length)];
    const somewhere = () => onStage(page, 1.2 * random() - 0.1, random());
    // By script, since a handle can move or go between finding it and using it.
    const onAny = (selector, act, input) =>
      page.locator(selector).evaluateAll(
        (nodes, [act, share, input]) => {
          const node = nodes[Math.floor(share * nodes.length)];
          if (!node) return undefined;
          if (act === "click") return node.click();
          if (act === "place") return node.getBoundingClientRect().toJSON();
          if (node.options) node.selectedIndex = Math.floor(input * node.options.length);
          else node.value = node.type === "range" ? Number(node.min) + input * (node.max - node.min) : input;
          return void node.dispatchEvent(new Event("input"));
        },
        [act, random(), input],
      );
    const dragFrom = async ([x, y]) => {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(...(await somewhere()), { steps: 2 });
      await page.mouse.up();
    };
    const dragHandle = async () => {
      const box = await onAny(".handle", "place");
      if (box && box.y > 100) await dragFrom([box.x + 22, box.y + 22]);
    };
    const moves = [
      dragHandle,
      dragHandle,
      async () => dragFrom(await onStage(page, random(), random())),
      async () => page.mouse.click(...(await onStage(page, random(), random()))),
      async () => {
        await onAny(".chooser", "click");
        await onAny(".card", "click");
      },
      () => onAny(".icon, .action, .flag input", "click"),
      () => onAny(".control [type=range], .control select", "set", random()),
      () => onAny(".control [type=range]", "set", pick([0, 1])),
      () => onAny(".formula input", "set", pick(TYPED)),
      () => onAny(".timeline input", "set", 0.3 * random()),
      () => page.keyboard.press(pick(["Control+z", "Control+y", "ArrowUp", "ArrowLeft"])),
      () => page.setViewportSize({ width: Math.round(360 + 1200 * random()), height: 1000 }),
      () =>
        figure(page).evaluate(async (element) => {
          const [state, parent] = [await element.getState(), element.parentNode];
          element.remove();
          await new Promise((done) => setTimeout(done));
          parent.append(element);
          await element.setState(state);
        }),
    ];
    await page.setViewportSize({ width: 1280, height: 1000 });
    await open(page, scene);
    for (let move = 0; move < MOVES; move++) {
      await pick(moves)();
      await frames(page);
    }
    await ask(page, "load", "collide", "tunnelling");
    await expect(sentence(page)).toContainText("They touch");
    await expect(button(page, "Reset")).toBeEnabled();
  });
}
