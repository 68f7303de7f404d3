import type { UiLanguage } from '#domain/platform/vocabulary.ts';

const en = {
  title: 'Certificate',
  awardedTo: 'This certifies that',
  hasEarned: 'has earned the badge',
  awardingBody: 'Awarded by',
  issuedOn: 'Issued on',
  validUntil: 'Valid until',
  credits: 'ECTS credits',
  level: 'EQF level',
  goals: 'Levels reached on the Sustainable Development Goals',
  check:
    'A printed copy proves nothing by itself. Scan the code, or open this address, to verify it:',
};

export const WORDING: Record<UiLanguage, typeof en> = {
  en,
  ro: {
    title: 'Certificat',
    awardedTo: 'Se certifică faptul că',
    hasEarned: 'a obținut insigna',
    awardingBody: 'Acordată de',
    issuedOn: 'Emisă la',
    validUntil: 'Valabilă până la',
    credits: 'Credite ECTS',
    level: 'Nivel CEC',
    goals: 'Niveluri atinse la Obiectivele de Dezvoltare Durabilă',
    check:
      'O copie tipărită nu este o dovadă în sine. Pentru verificare, scanează codul sau deschide adresa:',
  },
};
