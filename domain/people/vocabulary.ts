export const MESSAGE_BOXES = ['Received', 'Sent', 'Reported'] as const;
