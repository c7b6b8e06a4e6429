import "leadshot/embed";
import { shot } from "./shot.js";

console.log(await shot());
