/** Bad input. The message names the field and the cause: `shot.speed must be above 0, got -3`. */
export class LeadshotError extends Error {
  override readonly name = "LeadshotError";
  /** The input at fault, such as `shot.speed` or `target.points[2]`. It is empty if no one field is. */
  readonly field: string;
  /** For a formula, where the mistake is, in characters from 0. */
  declare readonly position?: number;

  constructor(message: string, field = "", position?: number) {
    super(message);
    this.field = field;
    if (position !== undefined) this.position = position;
  }
}
