// The classic script's editor and sandbox. It loads this for the first exercise.

import { createDesk } from "./exercise/desk";

globalThis.leadshotParts = { ...globalThis.leadshotParts, [`code${BUILD_STAMP}`]: createDesk };
