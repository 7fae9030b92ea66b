export type ErrorKind =
  /** The request makes no sense, or is past a documented limit. */
  | "bad_input"
  /** A time or node limit left no answer to give. */
  | "limit"
  /** A file could not be loaded, or memory ran out. */
  | "system";

/** What the package throws. The message is a sentence for people that names the cause. */
export class TaquinError extends Error {
  override readonly name = "TaquinError";
  /** The option that the message speaks of, such as "size" or "blank". */
  readonly field: string | undefined;
  /** The message, with U+001F in place of that option. */
  readonly #form: string | undefined;

  constructor(
    message: string,
    readonly kind: ErrorKind = "bad_input",
    options?: ErrorOptions & { field?: string; form?: string },
  ) {
    super(message, options);
    this.field = options?.field;
    this.#form = options?.form;
  }

  /** The message with your own name for its `field`. */
  worded(name: string): string {
    return this.#form?.replace("\x1f", () => name) ?? this.message;
  }
}
