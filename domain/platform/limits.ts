export const MEGABYTE = 1024 * 1024;

/** Lengths are in characters. */
export const LIMITS = {
  personName: 100,
  email: 254,
  phone: 30,
  link: 2_000,
  password: { min: 8, max: 128 },
  title: { min: 3, max: 200 },
  shortText: 300,
  note: 5_000,
  longText: 20_000,
  keywords: { count: 20, length: 50 },
  externalId: 100,
  offerHours: 720,
  places: 1_000_000,
  coOrganisers: 20,
  searchPattern: 200,
  fileName: 255,
  token: 4_096,
  fileBytes: 10 * MEGABYTE,
  imagePixels: 50_000_000,
  jsonBodyBytes: MEGABYTE,
  pageSize: 100,
  pageNumber: 100_000,
  batchSize: 100,
} as const;
