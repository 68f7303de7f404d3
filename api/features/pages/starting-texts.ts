import type { SitePage } from '#domain/pages/contract.ts';
import { DAY } from '#domain/platform/time.ts';
import { RETENTION } from '#domain/privacy/retention.ts';

const daysOf = (data: keyof typeof RETENTION): number => RETENTION[data] / DAY;

/** Romanian puts "de" after a number from 20 on. */
function zileOf(data: keyof typeof RETENTION): string {
  const days = daysOf(data);
  return `${days} ${new Intl.PluralRules('ro').select(days) === 'other' ? 'de zile' : 'zile'}`;
}

export const STARTING_TEXTS: Record<SitePage['name'], SitePage['body']> = {
  Terms: {
    en: `## What you agree to

- Give true information about yourself, and keep your account to yourself.
- Treat other members with respect, and share only what you have the right to share.
- The organisers of an activity see your name, your e-mail address and what you send with your application.
- If you cannot take up a place, withdraw, so that someone else can have it.
- A badge carries your name, and anyone to whom you give its address can see it.`,
    ro: `## Cu ce ești de acord

- Oferă informații adevărate despre tine și nu îți împărți contul cu altcineva.
- Tratează-i cu respect pe ceilalți membri și distribuie doar ce ai dreptul să distribui.
- Organizatorii unei activități îți văd numele, adresa de e-mail și ce trimiți odată cu candidatura.
- Dacă nu poți participa, retrage-te, ca locul să poată fi oferit altcuiva.
- O insignă îți poartă numele și poate fi văzută de oricine primește de la tine adresa ei.`,
  },
  PrivacyPolicy: {
    en: `## What we keep

Your account and profile, your memberships, applications, posts and badges, what you have saved, and a record of the changes that you make.

## Who sees it

You are in the directory of people only if you choose to be. Signed-in users can then see your profile and write to you, without seeing your address. Administrators read a direct message only when its recipient reports it.

Your phone number, birth date, gender and nationality are seen only by you and by administrators, though reports count participants by gender. Organisers see the applications to their activities, with the applicant's e-mail address. Your own university sees where you have applied. An activity's selection committee reads your application, and so does your university when it must confirm it, but neither reads the answers that are marked as only for organisers. You can switch off your public [profile](/profile).

## For how long

- An application's files, answers and scores are removed ${daysOf('applicationFile')} days after the activity ends or is cancelled.
- An upload that nothing uses any more is deleted after ${daysOf('unusedUpload')} days.
- An account whose address is never confirmed is erased after ${daysOf('unconfirmedAccount')} days.
- Notifications are deleted after ${daysOf('notification')} days, and questions to organisers and messages sent through the contact form after ${daysOf('contactMessage')} days.
- Direct messages are deleted after ${daysOf('directMessage')} days, and an invitation to a community ${daysOf('invitation')} days after it expires.
- The rest is kept until you erase your account.

## In your browser

We store your sign-in, a mark that you have signed in on this device, your language, how you like long forms, when you last saw our banner and, until you close the tab, texts that you have not sent. Signing in through a university sets one short-lived cookie. There are no advertising or tracking cookies.

## Your rights

In your [profile](/profile?tab=data) you can download your data and erase your account. If you are the only Admin, a community's only Owner or the coordinator of an activity that is not over, you hand that over first.

Erasure removes your profile, applications, memberships and personal files. Your posts and comments stay under the name "Former member", as do the record of changes and what you made for the alliance, such as activities. Your anonymous feedback stays, and so do the alliance's statistics on past activities, in which your university, study level, gender and credits are counted without your name. You choose whether your badges, which carry your name, stay verifiable. Backups made earlier hold your data until they are deleted.

To have something corrected that you cannot change yourself, or for any other request, [write to us](/contact). You choose which mail you get in your [settings](/dashboard/settings).`,
    ro: `## Ce păstrăm

Contul și profilul tău, comunitățile din care faci parte, candidaturile, postările și insignele tale, ce ai salvat, precum și o evidență a modificărilor pe care le faci.

## Cine le vede

Apari în directorul de persoane doar dacă alegi acest lucru. Persoanele autentificate îți pot vedea atunci profilul și îți pot scrie, fără să îți vadă adresa. Administratorii citesc un mesaj direct doar când destinatarul îl raportează.

Telefonul, data nașterii, genul și naționalitatea sunt vizibile doar pentru tine și pentru administratori, însă rapoartele numără participanții după gen. Organizatorii văd candidaturile la activitățile lor, împreună cu adresa de e-mail. Universitatea ta vede unde ai candidat. Comisia de selecție a unei activități îți citește candidatura, la fel și universitatea ta când trebuie să o confirme, dar niciuna nu citește răspunsurile marcate ca fiind doar pentru organizatori. Îți poți dezactiva [profilul](/profile) public.

## Cât timp

- Fișierele, răspunsurile și notele unei candidaturi se elimină la ${zileOf('applicationFile')} după încheierea sau anularea activității.
- Un fișier încărcat care nu mai este folosit nicăieri se șterge după ${zileOf('unusedUpload')}.
- Un cont a cărui adresă nu a fost confirmată se șterge după ${zileOf('unconfirmedAccount')}.
- Notificările se șterg după ${zileOf('notification')}, iar întrebările pentru organizatori și mesajele trimise prin formularul de contact după ${zileOf('contactMessage')}.
- Mesajele directe se șterg după ${zileOf('directMessage')}, iar o invitație într-o comunitate la ${zileOf('invitation')} după ce expiră.
- Restul datelor se păstrează până când îți ștergi contul.

## În browserul tău

Păstrăm autentificarea, un semn că te-ai mai autentificat de pe acest dispozitiv, limba, cum preferi formularele lungi, momentul în care ai văzut ultima dată anunțul nostru și, până închizi fila, textele încă netrimise. Autentificarea prin universitate folosește un singur cookie, de scurtă durată. Nu folosim cookie-uri de publicitate sau de urmărire.

## Drepturile tale

Din [profil](/profile?tab=data) îți poți descărca datele și îți poți șterge contul. Dacă ești singurul administrator, singurul proprietar al unei comunități sau coordonatorul unei activități neîncheiate, predai mai întâi această responsabilitate.

Odată cu contul se șterg profilul, candidaturile, înscrierile în comunități și fișierele personale. Postările și comentariile rămân sub numele „Fost membru”, la fel ca evidența modificărilor și ceea ce ai creat pentru alianță, de exemplu activitățile. Rămân și părerile tale anonime, și statisticile alianței despre activitățile încheiate, în care universitatea, nivelul de studii, genul și creditele tale sunt numărate fără numele tău. Tu alegi dacă insignele, care îți poartă numele, rămân verificabile. Copiile de siguranță făcute anterior îți conțin datele până când sunt șterse.

Pentru corectarea datelor pe care nu le poți modifica din cont sau pentru orice altă cerere, [scrie-ne](/contact). Alegi ce mesaje primești din [setări](/dashboard/settings).`,
  },
  Support: {
    en: `## If you cannot sign in

The [sign-in page](/login) can send you a new confirmation link or reset your password. Look in your spam folder too.

## If it is about an activity

Its organisers decide on applications. [My activities](/myActivities) shows where yours stand.

## Anything else

Look in the [FAQ](/faq), or [write to us](/contact). Say which page you were on and what you expected, and never send your password.`,
    ro: `## Dacă nu te poți autentifica

Din [pagina de autentificare](/login) poți cere un nou link de confirmare sau resetarea parolei. Verifică și dosarul Spam.

## Dacă este vorba despre o activitate

Organizatorii ei decid asupra candidaturilor. În [Activitățile mele](/myActivities) vezi în ce stadiu sunt ale tale.

## Orice altceva

Caută în [întrebările frecvente](/faq) sau [scrie-ne](/contact). Spune-ne pe ce pagină erai și la ce te așteptai și nu ne trimite niciodată parola.`,
  },
  Guide: {
    en: `## For participants

1. [Sign in](/login) with your university account, or register.
2. Join a [community](/communities) and meet its members in the forum.
3. Find an [activity](/activities) and apply. If you are offered a place, confirm it before the deadline.
4. After you take part, any badge that you earn appears in your [wallet](/digitalWallet).

## For organisers

1. Ask for a coordinator's role in your [profile](/profile).
2. Write the activity in the [dashboard](/dashboard) and submit it for approval.
3. Decide on applications, confirm attendance and issue the badges.`,
    ro: `## Pentru participanți

1. [Autentifică-te](/login) cu contul universității sau înregistrează-te.
2. Intră într-o [comunitate](/communities) și cunoaște-i membrii pe forum.
3. Găsește o [activitate](/activities) și candidează. Dacă ți se oferă un loc, confirmă-l înainte de termen.
4. După participare, insignele obținute apar în [portofelul tău](/digitalWallet).

## Pentru organizatori

1. Cere un rol de coordonator din [profil](/profile).
2. Scrie activitatea în [panoul de control](/dashboard) și trimite-o spre aprobare.
3. Decide asupra candidaturilor, confirmă prezența și emite insignele.`,
  },
};
