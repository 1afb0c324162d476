import type { Source } from '../../text/source.js';
import type { Session } from '../session.js';
import type { Tool } from '../tool.js';
import { type Definition, type Fault } from './definition.js';
import { type AddOn } from './find.js';
/** One add-on as one tool registers it. */
export interface SkillRegistration extends AddOn {
    tool: Tool;
    source: Source;
    definition: Definition;
    name: string;
    /** `name-only`: the model is not given its description. `by-hand`: it is sent only when the user calls it. */
    state: 'listed' | 'name-only' | 'by-hand' | 'dropped';
    /** What the model is told of it. */
    listing: string;
    /** The tool finds it only after a read. */
    late: boolean;
    /** Why it is dropped or has lost its description: a fault, another of its name, or the room for the listing. */
    cause?: Fault | SkillRegistration | 'no room';
}
/** The add-ons that the session's tool finds, each real file once. */
export declare function registerAddOns(session: Session): SkillRegistration[];
