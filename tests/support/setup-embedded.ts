import { rmSync } from 'node:fs';
import { makeTemplate } from './template.ts';
import { temporaryDirectory } from './temporary.ts';

export default async function setup(project) {
  const templateDir = temporaryDirectory();
  await makeTemplate({ DATA_DIR: templateDir });
  project.provide('templateDir', templateDir);
  return () => rmSync(templateDir, { recursive: true });
}
