// The marks and gauges over the picture.

import { Vector2 } from "three";
import { BULLET_LIFE, HEALTH, vector } from "./battle.js";

/** @import { Camera, Vector3 } from "three" */
/** @import { Battle } from "./battle.js" */

const HEADINGS = { won: "The carrier is destroyed", lost: "You were shot down" };

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Puts a mark over a point or, if that is out of sight, at the edge on the side to turn to.
 * @type {(mark: HTMLElement, point: Vector3, camera: Camera) => void}
 */
function place(mark, point, camera) {
  const { x, y } = point.clone().project(camera);
  const behind = camera.worldToLocal(point.clone()).z > 0;
  const reach = Math.max(Math.abs(x) / 0.92, Math.abs(y) / 0.8);
  const outside = behind || reach > 1;
  const spot = new Vector2(x, y).divideScalar(outside ? reach * (behind ? -1 : 1) : 1);
  mark.classList.toggle("outside", outside);
  mark.style.left = `${50 + 50 * spot.x}%`;
  mark.style.top = `${50 - 50 * spot.y}%`;
  mark.style.rotate = outside ? `${Math.atan2(-spot.y * innerHeight, spot.x * innerWidth)}rad` : "";
}

/** @type {(battle: Battle, camera: Camera, started: boolean) => void} */
export function drawHud(battle, camera, started) {
  const { outcome } = battle;
  const player = battle.get(battle.player);
  element("hull").setAttribute("value", `${(player.health ?? 0) / HEALTH.player}`);
  element("carrier").setAttribute("value", `${(battle.get(battle.carrier).health ?? 0) / HEALTH.carrier}`);
  element("kills").textContent = `${battle.kills}`;
  element("missiles").textContent = `${battle.missiles}`;
  element("wing").textContent = battle.inFormation ? "Wing: attack" : "Wing: form up";
  element("heading").textContent = outcome ? HEADINGS[outcome] : "Starfighter";
  element("menu").hidden = started && !outcome;
  element("flight").hidden = !started || Boolean(outcome);

  const lock = battle.lock();
  if (!lock || outcome) return;
  element("enemies").replaceChildren(
    ...battle.enemies().map(({ id, kind, position }) => {
      const mark = document.createElement("i");
      mark.className = `mark ${kind} ${id === lock.target.id ? "locked" : ""}`;
      place(mark, vector(position), camera);
      return mark;
    }),
  );
  // The camera is not at the gun, so the sight and the lead agree only if they are drawn equally far off.
  const gun = vector(player.position);
  const distance = gun.distanceTo(vector(lock.target.position));
  place(element("sight"), vector(player.direction).setLength(distance).add(gun), camera);
  place(element("lead"), vector(lock.lead.direction).setLength(distance).add(gun), camera);
  element("lead").hidden = !lock.lead.hit || lock.lead.time > BULLET_LIFE;
}
