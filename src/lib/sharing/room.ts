import * as v from 'valibot';
import { recordId } from '#lib/formats/records.ts';
import { count, finite, type Schema } from '#lib/formats/schema.ts';
import { type Invitation, invitationSchema } from './invitation.ts';
import { keySchema, newKey, publicKeyOf } from './keys.ts';
import { seatsSchema } from './message-schema.ts';
import type { Seat } from './messages.ts';
import type { Broker } from './transport.ts';

/** An intent that made a step of the log, at `t` seconds into its fight. */
interface GrantedStep {
	guest: string;
	id: number;
	fight: string;
	t: number;
}

/** What a host has to remember through a reload, as plain JSON. */
export interface Room {
	invitation: Invitation;
	secretKey: string;
	/** Of the latest view. */
	seq: number;
	seats: Seat[];
	/** A stranger must have seen this view, or it may be the recording of a guest since forgotten. */
	admitsFrom: number;
	/** The latest few, to be checked against the log after a reload. */
	grantedSteps: GrantedStep[];
}

const grantedSteps = v.optional(
	v.array(v.object({ guest: keySchema, id: count, fight: recordId, t: finite }))
);

export const roomSchema: Schema<Room> = v.pipe(
	v.object({
		invitation: invitationSchema,
		secretKey: keySchema,
		seq: count,
		seats: seatsSchema,
		admitsFrom: count,
		grantedSteps,
		// Their name in version 1.
		deeds: grantedSteps
	}),
	v.transform(({ deeds = [], grantedSteps = deeds, ...room }) => ({ ...room, grantedSteps }))
);

export function createRoom(broker?: Broker): Room {
	const secretKey = newKey();
	const invitation = { roomKey: newKey(), host: publicKeyOf(secretKey), broker };
	return { invitation, secretKey, seq: 0, seats: [], admitsFrom: 0, grantedSteps: [] };
}
