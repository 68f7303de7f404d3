import * as vite from 'vite';
import { MANIFESTS } from '#common/first-load.ts';
import { precompute } from './precompute.ts';

const SHARED = { configFile: 'web/vite.config.ts', logLevel: 'warn' } as const;

/** The start-up, and small parts that most pages use. Alone, each would be a request of its own. */
const CORE = [
  /\/web\/main\.tsx$/,
  /\/web\/ui\/(Page|Panel|Facts|Cover|SdgTiles|StatusChip|BadgeImage|DialogButton|SignInButton|onDemand)\.tsx$/,
  /\/web\/ui\/(options\.ts|lists\/(CardGrid|LinkCard|Filters)\.tsx)$/,
  /\/web\/platform\/(i18n\/(dates|useReaderZone)|routing\/useSetSearch)\.ts$/,
  /\/web\/features\/users\/useFullName\.ts$/,
  /\/@mui\/.*\/(contains|createChainedFunction|debounce|getActiveElement|getReactElementRef|ListContext|ownerDocument|ownerWindow|setRef|useControlled|useEnhancedEffect)\.mjs$/,
];

/** Matches the source files and MUI modules that have these names. */
const modulesNamed = (...names: string[]): RegExp =>
  new RegExp(String.raw`[\\/](web|@mui)[\\/](.*[\\/])?(${names.join('|')})\.(tsx?|mjs)$`);

/**
 * On a slow network a request costs more than a few kilobytes do, so what is used together is one file.
 * A group also takes what its modules import, unless an earlier one has it.
 */
const GROUPS = [
  { name: 'core', test: (id: string) => CORE.some((part) => part.test(id.replaceAll('\\', '/'))) },
  ...Object.entries({
    'plain-text': ['PlainText'],
    markdown: ['Markdown', 'MarkdownPanel'],
    cards: ['ActivityCard', 'ArticleCard', 'CommunityCard', 'Shelf'],
    trimmings: [
      'AlertTitle',
      'CalendarMonthOutlined',
      'ConfirmButton',
      'EventOutlined',
      'MoreButton',
      'PersonAvatar',
    ],
    activity: [
      'ActivityDetails',
      'ActivityLayout',
      'ApplicantActions',
      'MeetingLine',
      'SaveButton',
    ],
    'text-box': ['TextBox', 'TextFilter'],
    'mui-parts': [
      'List',
      'listItemTextClasses',
      'mergeSlotProps',
      'Transition',
      'useRovingTabIndex',
      'useSlotProps',
    ],
    modal: ['Grow', 'Modal'],
    'native-select': ['NativeSelect'],
    select: ['Menu', 'MenuItem', 'TextField'],
    results: ['CompactFilterBar', 'Results', 'useNames'],
    filters: [
      'ChoiceFilter',
      'FilterBar',
      'FilterControl',
      'SortFilter',
      'communityPicker',
      'institutionPicker',
    ],
  }).map(([name, modules]) => ({ name, test: modulesNamed(...modules) })),
];

export async function buildClient(): Promise<void> {
  await vite.build({
    ...SHARED,
    plugins: [precompute],
    build: {
      manifest: MANIFESTS.client,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: { codeSplitting: { groups: GROUPS } },
      },
    },
  });
}

/** The same components for the BFF's thread, with their packages, which an install does not have. */
export async function buildPrerenderer(): Promise<void> {
  await vite.build({
    ...SHARED,
    plugins: [precompute],
    // The translations are part of this bundle.
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { noExternal: true },
    build: {
      ssr: 'prerender/worker.ts',
      outDir: '../dist/prerender',
      minify: true,
      // A page's code is found in the manifest by its component's name.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}

/** It is a classic script, because only those can run before the first paint. */
export async function buildStarter(): Promise<void> {
  await vite.build({
    ...SHARED,
    build: {
      copyPublicDir: false,
      manifest: MANIFESTS.starter,
      rolldownOptions: { input: 'web/prerender/starter.ts', output: { format: 'iife' } },
    },
  });
}

/** On its own, so that it has no say in how the client is split. */
export async function buildExplorer(): Promise<void> {
  await vite.build({
    ...SHARED,
    build: {
      copyPublicDir: false,
      rolldownOptions: {
        input: 'web/graphiql/index.html',
        checks: { bundlerTimings: false },
        // GraphiQL's files carry a directive for React's compiler, which bundling drops harmlessly.
        onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
      },
    },
  });
}
