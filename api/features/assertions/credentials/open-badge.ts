import { createHash, randomBytes } from 'node:crypto';
import type { Assertion } from '#domain/assertions/contract.ts';
import { localTime } from '#domain/platform/time.ts';
import { type Sdg, SDG_LEVELS, sdgNumber } from '#domain/sdgs/vocabulary.ts';
import { achievementPath, credentialPath } from './addresses.ts';
import { type Credential, OPEN_BADGES_CONTEXTS } from './document.ts';
import type { Issuer } from './issuer.ts';
import type { StatusEntry } from './status-list.ts';

export interface Award extends Omit<
  Assertion,
  | `${string}Url`
  | `holder${string}`
  | 'studentNumber'
  | 'enrollmentId'
  | 'allowedActions'
  | 'revokedAt'
  | 'revocationReason'
  | 'isReplaced'
  | 'replacementId'
  | 'isOnProfile'
> {
  badgeId: string;
  imagePath: string;
}

interface Particulars {
  issuer: Issuer;
  status: StatusEntry;
  recipientEmail: string;
  tags: string[];
  activity: { timeZone: string; ectsCredits: number | null };
}

const SCHEMA = {
  id: 'https://purl.imsglobal.org/spec/ob/v3p0/schema/json/ob_v3p0_achievementcredential_schema.json',
  type: '1EdTechJsonSchemaValidator2019',
};

const PARTICIPATION = { Remote: 'Remote', InPerson: 'In person', Hybrid: 'Hybrid' };

const GRADES = SDG_LEVELS.map((_, index) => String(index + 1));

export function recipientHash(email: string, salt: string): string {
  return `sha256$${createHash('sha256')
    .update(email + salt)
    .digest('hex')}`;
}

/** The standard has no properties for these elements of a European micro-credential. */
function narrativeOf(award: Award): string {
  const sections = Object.entries({
    'Learning outcomes': award.learningOutcomes,
    'Form of participation': award.participationMode && PARTICIPATION[award.participationMode],
    Assessment: award.assessment,
    'Quality assurance': award.qualityAssurance,
  }).flatMap(([heading, text]) => (text ? [`## ${heading}`, text] : []));
  return [award.criteria, ...sections].join('\n\n');
}

function identifiers(name: string, email: string): object[] {
  const salt = randomBytes(16).toString('hex');
  return [
    {
      type: 'IdentityObject',
      identityType: 'emailAddress',
      hashed: true,
      salt,
      identityHash: recipientHash(email, salt),
    },
    { type: 'IdentityObject', identityType: 'name', hashed: false, identityHash: name },
  ];
}

function alignment(
  targetFramework: string,
  code: number,
  target: { targetName: string; targetUrl: string },
): object {
  return { type: ['Alignment'], targetFramework, targetCode: String(code), ...target };
}

function goalAlignment(sdg: Sdg): object {
  const number = sdgNumber(sdg);
  return alignment('UN Sustainable Development Goals', number, {
    targetName: `SDG ${number}`,
    targetUrl: `https://sdgs.un.org/goals/goal${number}`,
  });
}

function levelAlignment(level: number): object {
  return alignment('European Qualifications Framework', level, {
    targetName: `EQF level ${level}`,
    targetUrl: `http://data.europa.eu/snb/eqf/${level}`,
  });
}

function statusEntryOf({ listUrl, index }: StatusEntry): object {
  return {
    id: `${listUrl}#${index}`,
    type: 'BitstringStatusListEntry',
    statusPurpose: 'revocation',
    statusListIndex: String(index),
    statusListCredential: listUrl,
  };
}

/** The Open Badges 3.0 credential for an award, not yet signed. */
export function openBadge(
  award: Award,
  { issuer, status, recipientEmail, tags, activity }: Particulars,
): Credential {
  const { name, grades, eqfLevel, activityStartDate: firstDay, activityEndDate: lastDay } = award;
  const achievementId = issuer.baseUrl + achievementPath(award.badgeId);
  const gradeId = (sdg: Sdg): string => `${achievementId}#sdg-${sdgNumber(sdg)}`;
  const credits = award.ectsCredits ?? undefined;

  return {
    '@context': OPEN_BADGES_CONTEXTS,
    id: issuer.baseUrl + credentialPath(award.id),
    type: ['VerifiableCredential', 'OpenBadgeCredential'],
    name,
    // Credits are bare numbers in the standard, so their unit has to be said in words.
    description: `Awarded by ${award.awardingBody}.${credits ? ` ${credits} ECTS.` : ''}`,
    issuer: { id: issuer.did, type: ['Profile'], name: award.issuerName, url: issuer.baseUrl },
    validFrom: award.issuedOn,
    validUntil: award.validUntil ?? undefined,
    credentialSubject: {
      type: ['AchievementSubject'],
      identifier: identifiers(award.recipientName, recipientEmail),
      creditsEarned: credits,
      ...(firstDay &&
        lastDay && {
          activityStartDate: localTime(activity.timeZone, firstDay, '00:00'),
          activityEndDate: localTime(activity.timeZone, lastDay, '23:59'),
        }),
      result: grades.map(({ sdg, grade }) => ({
        type: ['Result'],
        resultDescription: gradeId(sdg),
        value: String(grade),
      })),
      achievement: {
        id: achievementId,
        type: ['Achievement'],
        name,
        description: award.description,
        criteria: { narrative: narrativeOf(award) },
        creator: {
          id: `${achievementId}#awarding-body`,
          type: ['Profile'],
          name: award.awardingBody,
          address: { type: ['Address'], addressCountryCode: award.country },
        },
        image: { id: issuer.baseUrl + award.imagePath, type: 'Image' },
        tag: tags,
        creditsAvailable: activity.ectsCredits ?? credits,
        alignment: [
          ...grades.map(({ sdg }) => goalAlignment(sdg)),
          ...(eqfLevel ? [levelAlignment(eqfLevel)] : []),
        ],
        resultDescription: grades.map(({ sdg }) => ({
          id: gradeId(sdg),
          type: ['ResultDescription'],
          name: `SDG ${sdgNumber(sdg)}`,
          resultType: 'RawScore',
          allowedValue: GRADES,
          alignment: [goalAlignment(sdg)],
        })),
      },
    },
    credentialSchema: [SCHEMA],
    credentialStatus: statusEntryOf(status),
  };
}

/** What a signed credential says, under another id and for another signature. */
export function copyOfBadge(
  signed: Credential,
  id: string,
  { issuer, status }: Pick<Particulars, 'issuer' | 'status'>,
): Credential {
  const { proof: _, ...said } = signed;
  return {
    ...said,
    id: issuer.baseUrl + credentialPath(id),
    issuer: { ...(typeof said.issuer === 'object' && said.issuer), id: issuer.did },
    credentialStatus: statusEntryOf(status),
  };
}
