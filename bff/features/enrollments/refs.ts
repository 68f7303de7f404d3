import { defineEntity } from '#bff/platform/schema/entity.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';

export const Enrollment = defineEntity('Enrollment', enrollmentEndpoints.getByIds, {
  privateFields: {
    organiserNotes: 'annotate',
    notesVersion: 'annotate',
    studentNumber: 'viewStudentNumber',
    grades: 'manage',
    reason: 'viewApplication',
    notes: 'viewApplication',
    file: 'viewApplication',
    rejectionReason: 'viewApplication',
  },
});
