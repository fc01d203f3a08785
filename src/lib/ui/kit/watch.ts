import { createSubscriber } from 'svelte/reactivity';
import { Watchable } from '#lib/watchable.ts';

const watched = new WeakMap<Watchable, Watchable>();

/**
 * The same object, but whatever reads it is run again when it changes. That extends to its fields
 * that are watchable too; any other value has to be replaced, never changed in place.
 */
export function watch<Subject extends Watchable>(subject: Subject): Subject {
	const known = watched.get(subject);
	if (known) return known as Subject;
	const subscribe = createSubscriber((update) => subject.listen(update));
	const proxy = new Proxy(subject, {
		get(target, key): unknown {
			subscribe();
			const value: unknown = Reflect.get(target, key);
			if (typeof value === 'function') return value.bind(target);
			return value instanceof Watchable ? watch(value) : value;
		}
	});
	watched.set(subject, proxy).set(proxy, proxy);
	return proxy;
}
