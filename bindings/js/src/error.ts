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

  constructor(
    message: string,
    readonly kind: ErrorKind = "bad_input",
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
