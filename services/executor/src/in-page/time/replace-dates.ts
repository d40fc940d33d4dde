import { listenFirst, realNow } from '../native.ts';
import { date, readDate, tick } from './clock.ts';

/** Libraries take a time of zero for none. */
const AGE_AT_START_MS = 100;
const INPUT_EVENTS = ['pointerdown', 'pointerup', 'click', 'keydown', 'input', 'keyup'];

/** Makes every way to ask for the time read our clock. */
export function replaceDates(): void {
  replaceDate();
  replaceIntl();
  replaceTemporal();
  const origin = date() - AGE_AT_START_MS;
  const age = (): number => date() - origin;
  Performance.prototype.now = () => readDate() - origin;
  Object.defineProperty(Performance.prototype, 'timeOrigin', { get: () => origin });
  replaceEventTimes(age);
  replaceAnimationTimes(age);
}

function replaceDate(): void {
  const RealDate = Date;
  RealDate.now = readDate;
  globalThis.Date = new Proxy(RealDate, {
    apply: () => new RealDate(readDate()).toString(),
    construct: (_, args, subclass) => Reflect.construct(RealDate, args.length > 0 ? args : [readDate()], subclass),
  });
  RealDate.prototype.constructor = Date;
  // It is the time of day, or that of a checkout.
  const modified = new RealDate(date()).toISOString().replace(/^(\d+)-(\d+)-(\d+)T(.{8}).*/, '$2/$3/$1 $4');
  Object.defineProperty(Document.prototype, 'lastModified', { get: () => modified });
}

function replaceIntl(): void {
  const { prototype } = Intl.DateTimeFormat;
  const { formatToParts } = prototype;
  const formatOf = Object.getOwnPropertyDescriptor(prototype, 'format')?.get;
  prototype.formatToParts = function (time = readDate()) {
    return formatToParts.call(this, time);
  };
  Object.defineProperty(prototype, 'format', {
    get() {
      const format = formatOf?.call(this);
      return (time = readDate()) => format(time);
    },
  });
}

function replaceTemporal(): void {
  const temporal = Reflect.get(globalThis, 'Temporal');
  if (!temporal) return;
  const instant = () => temporal.Instant.fromEpochMilliseconds(readDate());
  const zoned = (zone = temporal.Now.timeZoneId()) => instant().toZonedDateTimeISO(zone);
  Object.assign(temporal.Now, {
    instant,
    zonedDateTimeISO: zoned,
    plainDateTimeISO: (zone?: string) => zoned(zone).toPlainDateTime(),
    plainDateISO: (zone?: string) => zoned(zone).toPlainDate(),
    plainTimeISO: (zone?: string) => zoned(zone).toPlainTime(),
  });
}

/** Vue drops an event unless it is later than its handler, and older than a handler that was attached on its way. */
function replaceEventTimes(age: () => number): void {
  const stamps = new WeakMap<Event, number>();
  const stampOf = (event: Event): number => stamps.get(event) ?? stamps.set(event, age()).get(event) ?? 0;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return stampOf(this);
    },
  });
  listenFirst(window, INPUT_EVENTS, (event) => {
    if (!event.isTrusted) return;
    stampOf(event);
    tick();
  });
}

/** Animations run in real time, and libraries start them by `performance.now()`. */
function replaceAnimationTimes(age: () => number): void {
  const shift = (time: unknown, by: number): unknown => (typeof time === 'number' ? time + by : time);
  const start = Object.getOwnPropertyDescriptor(Animation.prototype, 'startTime');
  Object.defineProperty(Animation.prototype, 'startTime', {
    get() {
      return shift(start?.get?.call(this), age() - realNow());
    },
    set(time) {
      start?.set?.call(this, shift(time, realNow() - age()));
    },
  });
  Object.defineProperty(DocumentTimeline.prototype, 'currentTime', { get: age, configurable: true });
}
