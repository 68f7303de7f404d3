/** The Sustainable Development Goals, in the order of their numbers. */
export const SDGS = [
  'NoPoverty',
  'ZeroHunger',
  'GoodHealthAndWellBeing',
  'QualityEducation',
  'GenderEquality',
  'CleanWaterAndSanitation',
  'AffordableAndCleanEnergy',
  'DecentWorkAndEconomicGrowth',
  'IndustryInnovationAndInfrastructure',
  'ReducedInequality',
  'SustainableCitiesAndCommunities',
  'ResponsibleConsumptionAndProduction',
  'ClimateAction',
  'LifeBelowWater',
  'LifeOnLand',
  'PeaceJusticeAndStrongInstitutions',
  'PartnershipsForTheGoals',
] as const;

export type Sdg = (typeof SDGS)[number];

/** The levels that grades 1 to 5 stand for. */
export const SDG_LEVELS = [
  'Discovery',
  'Knowledge',
  'Engagement',
  'Action',
  'Transformation',
] as const;

const COLOURS: Record<Sdg, string> = {
  NoPoverty: '#E5243B',
  ZeroHunger: '#DDA63A',
  GoodHealthAndWellBeing: '#4C9F38',
  QualityEducation: '#C5192D',
  GenderEquality: '#FF3A21',
  CleanWaterAndSanitation: '#26BDE2',
  AffordableAndCleanEnergy: '#FCC30B',
  DecentWorkAndEconomicGrowth: '#A21942',
  IndustryInnovationAndInfrastructure: '#FD6925',
  ReducedInequality: '#DD1367',
  SustainableCitiesAndCommunities: '#FD9D24',
  ResponsibleConsumptionAndProduction: '#BF8B2E',
  ClimateAction: '#3F7E44',
  LifeBelowWater: '#0A97D9',
  LifeOnLand: '#56C02B',
  PeaceJusticeAndStrongInstitutions: '#00689D',
  PartnershipsForTheGoals: '#19486A',
};

/** White text reaches a contrast of 4.5:1 on these goals' colours alone. */
const DARK_GOALS = new Set([1, 4, 8, 10, 13, 16, 17]);

export function sdgNumber(sdg: Sdg): number {
  return SDGS.indexOf(sdg) + 1;
}

export function sdgColours(sdg: Sdg): { background: string; text: string } {
  return { background: COLOURS[sdg], text: DARK_GOALS.has(sdgNumber(sdg)) ? '#fff' : '#000' };
}

export function inGoalOrder(sdgs: readonly Sdg[]): Sdg[] {
  return SDGS.filter((sdg) => sdgs.includes(sdg));
}
