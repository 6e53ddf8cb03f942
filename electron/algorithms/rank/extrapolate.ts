/**
 * Given three rounds in a row, moves the last along the line through the last two, to where the change per round would
 * be least (Anderson mixing of depth one). This removes the slowest error, which closed groups of pages cause.
 */
export function extrapolate(first: Float64Array, second: Float64Array, third: Float64Array): void {
  let along = 0;
  let squared = 0;
  for (let page = 0; page < third.length; page++) {
    const change = third[page] - second[page];
    const slowing = change - (second[page] - first[page]);
    along += change * slowing;
    squared += slowing * slowing;
  }
  const back = squared > 0 ? along / squared : 0;
  for (let page = 0; page < third.length; page++) {
    third[page] = Math.max(0, third[page] - back * (third[page] - second[page]));
  }
}
