/** Prints a figure against its target. A miss makes the benchmark fail. */
export function check(label: string, value: number, target: number, unit: string, detail: string): void {
  const met = value <= target;
  const figure = `${value.toFixed(unit === "x" ? 2 : 0).padStart(6)}${unit}`;
  console.log(
    `${label.padEnd(28)} ${figure}  at most ${target}${unit}  ${met ? "ok" : "MISSED"}  (${detail})`,
  );
  if (!met) process.exitCode = 1;
}

export function percentile(values: number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1] ?? NaN;
}
