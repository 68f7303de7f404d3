import type { Wording } from '#api/platform/mail/letter.ts';

export const ADDRESS_PROOF_LETTER: Wording = {
  en: (url) => ({
    subject: 'Finish signing in with your university',
    paragraphs: [
      'Open this link within 30 minutes, in the browser where you began to sign in. If this address already has an account, your university will sign you in to it from now on.',
      'If this was not you, ignore this message and do not pass the link on.',
    ],
    action: { label: 'Finish signing in', url },
  }),
  ro: (url) => ({
    subject: 'Finalizează autentificarea prin universitate',
    paragraphs: [
      'Deschide acest link în cel mult 30 de minute, în browserul în care ai început autentificarea. Dacă adresa are deja un cont, de acum vei putea intra în el prin universitate.',
      'Dacă nu ai fost tu, ignoră acest mesaj și nu trimite linkul nimănui.',
    ],
    action: { label: 'Finalizează autentificarea', url },
  }),
};
