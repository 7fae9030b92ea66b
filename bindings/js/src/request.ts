// Checks what callers pass, and turns it into the fields that wasm/request.hpp reads.

import { TaquinError } from "./error.js";
import type { Limits, PuzzleInput, ReadOptions, SeriesOptions, Size, SolveOptions, VerifyOptions } from "./types.js";

export type Request = Record<string, string | number | bigint | boolean | Uint8Array | undefined>;

const MAX_INT = 2 ** 31 - 1;
const MAX_CELLS = 1e6;
const MAX_SEED = 2n ** 64n - 1n;
/** Any longer limit is as good as this one. */
const MAX_SECONDS = 1e9;

/** Passes an absent value through. */
export function whole(name: string, value: unknown, most: number, least = 0): number | undefined {
  if (value === undefined) return undefined;
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new TaquinError(`${name} must be a whole number from ${least} to ${most}`);
}

function text(name: string, value: unknown): string | undefined {
  if (value === undefined || typeof value === "string") return value;
  throw new TaquinError(`${name} must be a string`);
}

function toJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) => {
    if (ArrayBuffer.isView(item)) return Array.from(item as Uint8Array);
    if (typeof item === "bigint") return Number(item);
    // JSON would write these as null, which reads as the blank.
    return typeof item === "number" && !Number.isFinite(item) ? String(item) : item;
  });
}

/** The engine's reader takes JSON too, so all forms of input go through it. */
function boardText(input: unknown): string {
  if (typeof input === "string") return input;
  if (typeof input === "object" && input !== null) {
    // This comes first, since a solution has a length too.
    if ("board" in input) return toJson(input);
    if ("length" in input) return toJson(Array.from(input as ArrayLike<unknown>));
  }
  throw new TaquinError("a board is a string, a list of labels, a list of rows, or an object with a field board");
}

function sizeText(size: Size | null): string {
  return typeof size === "object" && size !== null ? `${size.rows}x${size.cols}` : String(size);
}

function seedOf(seed: unknown): bigint {
  const exact = Number.isSafeInteger(seed) ? BigInt(seed as number) : seed;
  if (typeof exact === "bigint" && exact >= 0n && exact <= MAX_SEED) return exact;
  throw new TaquinError("seed must be a whole number from 0 to 2^64 - 1, and a bigint from 2^53 on");
}

function distanceRequest(distance: unknown): Request {
  if (distance === undefined) return {};
  const ends: unknown[] = Array.isArray(distance) && distance.length === 2 ? distance : [distance, distance];
  return { least: whole("distance", ends[0] ?? NaN, MAX_INT), most: whole("distance", ends[1] ?? NaN, MAX_INT) };
}

function limitsRequest({ timeLimit, nodeLimit, optimal }: Limits): Request {
  if (timeLimit !== undefined && !(typeof timeLimit === "number" && timeLimit >= 0)) {
    throw new TaquinError("timeLimit must be a number of seconds, 0 or more");
  }
  return {
    microseconds: timeLimit === undefined ? undefined : Math.ceil(1e6 * Math.min(timeLimit, MAX_SECONDS)),
    nodes: whole("nodeLimit", nodeLimit, Number.MAX_SAFE_INTEGER),
    optimal: Boolean(optimal),
  };
}

export function readRequest({ size, goal, blank }: ReadOptions): Request {
  return {
    size: size === undefined ? undefined : sizeText(size),
    goal: goal === undefined ? undefined : boardText(goal),
    blank: typeof blank === "string" ? blank : whole("blank", blank, MAX_INT),
  };
}

/** The commonest input needs no reader: a flat square of the numbers from 0. This gives each as 4 bytes. */
function squareBytes(input: unknown): Uint8Array | undefined {
  if (!Array.isArray(input) && !ArrayBuffer.isView(input)) return undefined;
  const labels = input as ArrayLike<unknown>;
  const cells = labels.length;
  if (!(cells >= 4 && cells <= MAX_CELLS && Number.isInteger(Math.sqrt(cells)))) return undefined;
  const seen = new Uint8Array(cells);
  const bytes = new Uint8Array(4 * cells);
  for (let cell = 0; cell < cells; ++cell) {
    const label = labels[cell];
    if (typeof label !== "number" || seen[label] !== 0) return undefined;
    seen[label] = 1;
    for (let byte = 0; byte < 3; ++byte) bytes[4 * cell + byte] = label >>> (8 * byte);
  }
  return bytes;
}

export function puzzleRequest(input: PuzzleInput, options: ReadOptions): Request {
  const isPlain = options.size === undefined && options.goal === undefined && options.blank === undefined;
  const square = isPlain ? squareBytes(input) : undefined;
  return square ? { square } : { ...readRequest(options), board: boardText(input) };
}

export function generateRequest(count: number, options: SeriesOptions): Request {
  return {
    ...readRequest(options),
    ...limitsRequest(options),
    ...distanceRequest(options.distance),
    count: whole("count", count, MAX_INT) ?? 1,
    seed: seedOf(options.seed),
    blank_home: Boolean(options.blankHome),
    unique: Boolean(options.unique),
    unsolvable: Boolean(options.unsolvable),
    rising: Boolean(options.rising),
    metric: text("metric", options.metric),
    notation: text("notation", options.notation),
  };
}

function movesRequest(input: PuzzleInput, options: VerifyOptions): Request {
  // Spreading a second object would cost as much as a small search.
  return Object.assign(puzzleRequest(input, options), {
    metric: text("metric", options.metric),
    notation: text("notation", options.notation),
  });
}

export function verifyRequest(input: PuzzleInput, moves: unknown, options: VerifyOptions): Request {
  return { ...movesRequest(input, options), moves: text("moves", moves ?? null) };
}

export function reviewRequest(input: PuzzleInput, moves: unknown, options: SolveOptions): Request {
  return { ...verifyRequest(input, moves, options), ...limitsRequest(options) };
}

export function arrayRequest(first: PuzzleInput, options: SolveOptions): Request {
  return { ...movesRequest(first, options), ...limitsRequest(options) };
}

export function searchRequest(input: PuzzleInput, options: SolveOptions): Request {
  const moves = text("knownPath", options.knownPath);
  return Object.assign(movesRequest(input, options), limitsRequest(options), { moves });
}

export function stagesRequest(input: PuzzleInput, plan: unknown, options: SolveOptions): Request {
  return { ...searchRequest(input, options), plan: text("plan", plan) };
}
