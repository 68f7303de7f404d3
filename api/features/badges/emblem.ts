import { inGoalOrder, type Sdg, sdgNumber, SDGS } from '#domain/sdgs/vocabulary.ts';

/** Signed credentials hold these addresses, so the drawing behind one must stay recognisable. */
export function emblemPath(sdgs: readonly Sdg[]): string {
  return `/badge-art/${inGoalOrder(sdgs).map(sdgNumber).join('-') || '0'}.png`;
}

/** The goals that an emblem's file name stands for, or null when it is not one that we give out. */
export function goalsOfEmblem(fileName: string): Sdg[] | null {
  const goals = fileName.split(/[-.]/).flatMap((number) => SDGS[Number(number) - 1] ?? []);
  return emblemPath(goals) === `/badge-art/${fileName}` ? goals : null;
}
