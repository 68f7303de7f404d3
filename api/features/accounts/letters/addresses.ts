import type { Wording } from '#api/platform/mail/letter.ts';

export const NEW_ADDRESS_LETTER: Wording = {
  en: (url) => ({
    subject: 'Confirm your new e-mail address',
    paragraphs: [
      'Confirm this address to use it for your account from now on. The link works for two days.',
      'If you did not ask for this, ignore this message and nothing will change.',
    ],
    action: { label: 'Confirm my new address', url },
  }),
  ro: (url) => ({
    subject: 'Confirmă noua adresă de e-mail',
    paragraphs: [
      'Confirmă această adresă pentru a o folosi de acum înainte în contul tău. Linkul este valabil două zile.',
      'Dacă nu tu ai cerut schimbarea, ignoră acest mesaj și nu se va modifica nimic.',
    ],
    action: { label: 'Confirmă noua adresă', url },
  }),
};

export const ADDRESS_CHANGED_LETTER: Wording = {
  en: (url) => ({
    subject: 'Your account has a new e-mail address',
    paragraphs: [
      'Your account no longer uses this address. If you did not expect that, tell us at once.',
    ],
    action: { label: 'Get help', url },
  }),
  ro: (url) => ({
    subject: 'Contul tău are o nouă adresă de e-mail',
    paragraphs: [
      'Contul tău nu mai folosește această adresă. Dacă nu te așteptai la asta, anunță-ne imediat.',
    ],
    action: { label: 'Cere ajutor', url },
  }),
};
