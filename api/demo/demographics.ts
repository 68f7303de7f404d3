import type { Gender, StudyLevel } from '#domain/users/vocabulary.ts';
import { updateAccount } from '../features/users/queries.ts';
import type { Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';

const GENDERS: Gender[] = ['Female', 'Male', 'Female', 'NotSpecified', 'Male', 'Female', 'Male'];
const LEVELS: StudyLevel[] = ['Bachelor', 'Master', 'Bachelor', 'Master', 'Doctorate'];

/** For the report's breakdowns. Applications record these, so they come before any. */
export async function seedDemographics(stage: Stage, { students }: Cast): Promise<void> {
  for (const [turn, { userId }] of students.entries())
    await updateAccount(stage.system, userId, {
      gender: nth(GENDERS, turn),
      studyLevel: nth(LEVELS, turn),
    });
}
