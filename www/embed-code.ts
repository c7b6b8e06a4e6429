// The classic script's editor and sandbox. It loads this for the first exercise.

import { offerPart } from "./embed-parts";
import { createDesk } from "./exercise/desk";

offerPart("code", createDesk);
