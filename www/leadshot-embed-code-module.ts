// The editor and sandbox of `leadshot/embed`. It imports this for the first exercise.

export { createDesk } from "./exercise/desk";
