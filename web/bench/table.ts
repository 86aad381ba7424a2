// The Markdown table that a benchmark prints. A missed goal sets the exit status.

const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;

const lines = ['| measure | median | worst | goal | verdict |', '| --- '.repeat(5) + '|'];

export function report(measure: string, values: number[], unit: string, goal: number, decimals = 0): void {
  const worst = Math.max(...values);
  const cells = [median(values), worst].map((value) => `${value.toFixed(decimals)} ${unit}`);
  lines.push(`| ${measure} | ${cells.join(' | ')} | under ${goal} ${unit} | ${worst < goal ? 'met' : '**missed**'} |`);
  if (worst >= goal) process.exitCode = 1;
}

export const printTable = (): void => console.log(lines.join('\n'));
