import { element } from "../shell/dom.ts";
import type { Report } from "../worker/coaching.ts";

let drawn: Report | undefined;

const trace = (id: string, commands: string): void => element(id, SVGPathElement).setAttribute("d", commands);

/** The moves left after each move, with a dot where one lost ground and a line at the move on show. */
export function drawChart(report: Report, at: number): void {
  const { remaining, mistakes } = report;
  trace("chart-cursor", `M${at} 0V${-remaining.reduce((most, left) => Math.max(most, left))}`);
  if (drawn === report) return;
  drawn = report;
  const top = remaining.reduce((most, left) => Math.max(most, left));
  const point = (move: number): string => `${move} ${-remaining[move]}`;
  const chart = element("chart", SVGSVGElement);
  chart.setAttribute("viewBox", `0 ${-top} ${remaining.length - 1} ${top}`);
  chart.ariaLabel = `The moves left after each move: ${remaining[0]} at the start, and ${top} at most`;
  trace("chart-line", `M${remaining.map((_, move) => point(move)).join("L")}`);
  trace("chart-dots", mistakes.map((mistake) => `M${point(mistake.at + 1)}h0`).join(""));
}
