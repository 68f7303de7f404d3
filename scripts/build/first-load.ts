import { resolve } from 'node:path';
import type { Rolldown } from 'vite';
import type { FirstLoadPlan, ScreenNeeds } from '#common/first-load.ts';
import { type Definition, filesImportedBy, readScreens } from './screens.ts';

const LATIN_FONT = /-latin-wght-normal-.*\.woff2$/;

const defaultsOf = ({ search = {} }: Definition): object =>
  Object.fromEntries(Object.entries(search).map(([name, parse]) => [name, parse([])]));

function needsOf(
  definition: Definition,
  scripts: string[] = [],
  extraScripts: string[] = [],
): ScreenNeeds {
  const { query, search = {}, variables, namespaces = [], isPrerendered = false } = definition;
  const defaults = defaultsOf(definition);
  return {
    scripts,
    extraScripts: extraScripts.filter((script) => !scripts.includes(script)),
    namespaces,
    query: query && { id: query.params.id, variables: variables?.(defaults, { id: ':id' }) ?? {} },
    searchNames: Object.keys(search),
    isPrerendered,
  };
}

export async function planFirstLoad(
  { output }: Rolldown.RolldownOutput,
  starter: string,
): Promise<FirstLoadPlan> {
  const chunks = output.filter((file) => file.type === 'chunk');

  function filesFor(source: string): Set<string> {
    const own = chunks.find(({ moduleIds }) => moduleIds.some((id) => resolve(id) === source));
    if (!own) throw new Error(`No chunk holds ${source}.`);
    // A set's loop also visits what is added during it.
    const files = new Set([own.fileName]);
    for (const file of files)
      for (const name of chunks.find(({ fileName }) => fileName === file)?.imports ?? [])
        files.add(name);
    return files;
  }

  const everyPage = filesFor(resolve('web/main.tsx'));
  function scriptsFor(sources: string[]): string[] {
    const files = new Set(sources.flatMap((source) => [...filesFor(source)]));
    return [...files].flatMap((file) => (everyPage.has(file) ? [] : `/${file}`));
  }
  const font = output.find(({ fileName }) => LATIN_FONT.test(fileName));
  if (!font) throw new Error('The build has no Latin font.');

  const renderer = scriptsFor([resolve('web/renderer.ts')]);
  const { shell, screens } = await readScreens();
  const plan: FirstLoadPlan = {
    font: `/${font.fileName}`,
    starter,
    shell: needsOf(shell, renderer),
    screens: {},
  };
  for (const [path, screen] of screens) {
    const scripts = scriptsFor(await filesImportedBy(screen.page));
    const extraScripts = scriptsFor(
      await filesImportedBy(() => screen.extras?.(defaultsOf(screen))),
    );
    plan.screens[path] = needsOf(screen, scripts, extraScripts);
  }
  return plan;
}
