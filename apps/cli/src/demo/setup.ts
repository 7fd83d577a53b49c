import { readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { fileFailed, type FileContent } from '@skillhelm/core';
import type { Project } from '@skillhelm/runtime/node';

const shipped = new URL('files/', import.meta.url);

export const demoPrompt = 'Write a report on the revenue in sales.csv, by month and by region, with a chart.';

export function demoFiles(): FileContent[] {
  return [{ name: 'sales.csv', content: readFileSync(new URL('data/sales.csv', shipped)) }];
}

export function demoRoot({ home }: Project): string {
  return join(home, 'demo-skills');
}

/** The project with the example skills in place of its own. */
export async function demoProject(project: Project): Promise<Project> {
  // A copy, since Node runs no TypeScript under node_modules, where this package may be.
  const skills = demoRoot(project);
  await cp(new URL('skills', shipped), skills, { recursive: true }).catch((cause: NodeJS.ErrnoException) => {
    throw fileFailed(skills, `cannot be written (${cause.code})`, cause);
  });
  return { ...project, roots: [skills] };
}
