import type { UiLanguage } from '#domain/platform/vocabulary.ts';
import { type Sdg, sdgNumber } from '#domain/sdgs/vocabulary.ts';

/** People keep exported lists and import them later, so a heading that changes must stay readable. */
export const HEADINGS = {
  surname: { en: 'Surname', ro: 'Nume de familie' },
  name: { en: 'First name', ro: 'Prenume' },
  email: { en: 'E-mail', ro: 'E-mail' },
  institution: { en: 'Home institution', ro: 'Instituția de origine' },
  activity: { en: 'Activity', ro: 'Activitate' },
  state: { en: 'State', ro: 'Stare' },
  appliedAt: { en: 'Applied on', ro: 'Data candidaturii' },
  reason: { en: 'Reason', ro: 'Motivație' },
  notes: { en: 'Applicant’s notes', ro: 'Observațiile candidatului' },
  organiserNotes: { en: 'Private notes', ro: 'Notițe private' },
  file: { en: 'Documents', ro: 'Documente' },
  id: { en: 'Application id', ro: 'Codul candidaturii' },
  participated: { en: 'Attended', ro: 'A participat' },
} satisfies Record<string, Record<UiLanguage, string>>;

export const ANSWERS = { true: { en: 'Yes', ro: 'Da' }, false: { en: 'No', ro: 'Nu' } };

export function gradeHeadings(sdg: Sdg): Record<UiLanguage, string> {
  return { en: `Grade SDG ${sdgNumber(sdg)}`, ro: `Nota ODD ${sdgNumber(sdg)}` };
}
