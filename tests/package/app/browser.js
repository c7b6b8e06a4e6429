import "leadshot/embed";
import { parts } from "./parts.js";
import { shot } from "./shot.js";

shot().then((text) => {
  document.querySelector("#shot").textContent = text;
});
parts().then((text) => {
  document.querySelector("#parts").textContent = text;
});
