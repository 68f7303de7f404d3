export const TABLE_FORMATS = ['Xlsx', 'Csv'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

/** The Windows code pages of the alliance's languages, for a CSV file that is not Unicode. */
export const CODE_PAGES = ['Windows1250', 'Windows1252', 'Windows1254'] as const;
export type CodePage = (typeof CODE_PAGES)[number];

export const TABLE_LIMITS = {
  rows: 10_000,
  columns: 200,
  /** The header may stand this far down, under titles and empty rows. */
  headerRow: 30,
  unpackedBytes: 100 * 1024 * 1024,
  reportedProblems: 100,
  previewedRows: 20,
  previewedUpdates: 100,
  previewedCharacters: 200,
} as const;
