import { resolve } from 'node:path';
import * as esbuild from 'esbuild';

/** The part of the client's `ScreenDefinition` that says what it loads. */
export interface Definition {
  query?: { params: { id: string } };
  search?: Record<string, (given: string[]) => unknown>;
  variables?: (search: object, params: object) => Record<string, unknown>;
  isPrerendered?: boolean;
  namespaces?: string[];
  page: () => unknown;
  extras?: (search: object) => unknown;
}

interface Route {
  path?: string;
  handle?: { definition: Definition };
  children?: Route[];
}

/** Packages, components and what touches the browser. A visitor's route needs only to hear that nobody is signed in. */
const NOT_NEEDED = /^[^.#]|\/[A-Z]\w+\.tsx$|\/(relay|session)\//;

const declarationsOnly: esbuild.Plugin = {
  name: 'declarations-only',
  setup(build) {
    build.onResolve({ filter: /./ }, ({ kind, path, resolveDir }) => {
      if (kind === 'dynamic-import') return { path: resolve(resolveDir, path), external: true };
      return NOT_NEEDED.test(path) ? { path, namespace: 'empty' } : null;
    });
    build.onLoad({ filter: /./, namespace: 'empty' }, () => ({
      contents: 'module.exports = { storedTokens: () => null };',
    }));
  },
};

/** The source files that a function of a screen imports. */
export async function filesImportedBy(load: () => unknown): Promise<string[]> {
  const files: string[] = [];
  Object.assign(globalThis, { noteImport: async (file: string) => files.push(file) });
  await load();
  return files;
}

/** Runs the client's own route table, so that no second list has to be kept in step with it. */
export async function readScreens(): Promise<{
  shell: Definition;
  screens: [path: string, Definition][];
}> {
  const { outputFiles } = await esbuild.build({
    entryPoints: ['./web/routes.tsx'],
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [declarationsOnly],
  });
  const source = encodeURIComponent(
    outputFiles[0]?.text.replace(/\bimport\(/g, 'noteImport(') ?? '',
  );
  const { routes } = (await import(`data:text/javascript,${source}`)) as { routes: Route[] };
  const [root] = routes;
  const publicRoutes = root?.children?.[0]?.children;
  if (!root?.handle || !publicRoutes) throw new Error('The shape of web/routes.tsx has changed.');
  return {
    shell: root.handle.definition,
    screens: publicRoutes.flatMap(({ path = '', handle }) =>
      handle ? [[`/${path}`, handle.definition] satisfies [string, Definition]] : [],
    ),
  };
}
