// Asks for a scene's name.

import { LONGEST_NAME } from "./library";
import { required } from "./page";

interface Question {
  title: string;
  name: string;
  /** What the button says, for the name that is in the field. */
  verb(name: string): string;
}

/** Calls `answer` with the name, unless the dialog is closed without one. */
export function askName({ title, name, verb }: Question, answer: (name: string) => void): void {
  const dialog = required<HTMLDialogElement>("#naming");
  const field = required<HTMLInputElement>("#naming input");
  const label = () => {
    required("#naming [type=submit]").textContent = verb(field.value.trim());
  };
  required("#naming h2").textContent = title;
  Object.assign(field, { value: name, maxLength: LONGEST_NAME, oninput: label });
  required("#naming .cancel").onclick = () => dialog.close();
  required("#naming form").onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    answer(field.value.trim());
  };
  label();
  dialog.showModal();
  field.select();
}
