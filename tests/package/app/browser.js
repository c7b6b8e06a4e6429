import "leadshot/embed";
import { shot } from "./shot.js";

shot().then((text) => {
  document.querySelector("#shot").textContent = text;
});
