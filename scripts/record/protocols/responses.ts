import { dig } from '../../../src/util/collections.ts'
import { dataEvent, listAt, type Protocol, stringsIn } from './protocol.ts'

/** OpenAI's Responses API. */
export const responses: Protocol = {
  endpoint: /\/responses$/,
  isTurn: () => true,
  shown: (request) => stringsIn([dig(request, 'instructions'), dig(request, 'input'), dig(request, 'tools')]),
  latestResult(request) {
    const result = listAt(request, 'input').findLast((item) => dig(item, 'type') === 'function_call_output')
    return dig(result, 'output')
  },
  reply(id, call) {
    const item = call
      ? {
          type: 'function_call',
          call_id: id,
          name: call.name,
          namespace: call.namespace,
          arguments: JSON.stringify(call.input),
        }
      : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'ok' }] }
    return [
      dataEvent({ type: 'response.created', response: { id } }),
      dataEvent({ type: 'response.output_item.done', item }),
      dataEvent({ type: 'response.completed', response: { id } }),
    ].join('')
  },
}
