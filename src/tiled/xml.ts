// Turns Tiled's XML into the shapes of its JSON. Nothing is checked here: what makes no sense is passed on as it is.

import { parseXml, XmlElement } from '@rgrove/parse-xml'

type Fields = { [name: string]: unknown }

/** Far deeper than any real map, and far shallower than the stack. Past either, a `RangeError` is thrown. */
export const maxDepth = 100

const numbers = new Set(
  `id gid firstgid tileid duration x y width height tilewidth tileheight margin spacing rotation opacity pixelsize
   offsetx offsety parallaxx parallaxy parallaxoriginx parallaxoriginy`.split(/\s+/),
)
const flags = new Set(['visible', 'infinite', 'repeatx', 'repeaty', 'bold', 'italic', 'wrap'])

const asNumber = (text: string): unknown => (text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text))
const asFlag = (text: string): unknown => (/^(1|true)$/i.test(text) ? true : /^(0|false)$/i.test(text) ? false : text)

const attributesOf = ({ attributes }: XmlElement): Fields =>
  Object.fromEntries(
    Object.entries(attributes).map(([name, text]) => [
      name,
      numbers.has(name) ? asNumber(text) : flags.has(name) ? asFlag(text) : text,
    ]),
  )

const childrenOf = (element: XmlElement): XmlElement[] => element.children.filter((node) => node instanceof XmlElement)
const named = (element: XmlElement, name: string): XmlElement[] =>
  childrenOf(element).filter((child) => child.name === name)

/** The data in a map, a tileset or a template. Its `type` is the name of the outermost element. */
export function dataOfXml(text: string): Fields {
  const root = parseXml(text).root!
  return { ...fieldsOf(root, 0), type: root.name }
}

function fieldsOf(element: XmlElement, depth: number): Fields {
  if (depth > maxDepth) throw new RangeError()
  const fields = attributesOf(element)
  if (element.name === 'map') fields.layers = []
  const inner = (child: XmlElement): Fields => fieldsOf(child, depth + 1)
  // If an attribute has taken the list's name, it stays, and the codecs refuse it.
  const add = (list: string, item: Fields): unknown => ((fields[list] ??= []) as Fields[]).push?.(item)
  for (const child of childrenOf(element)) {
    switch (child.name) {
      case 'layer':
      case 'imagelayer':
      case 'group':
      case 'objectgroup':
        if (element.name === 'tile') fields.objectgroup = inner(child)
        else add('layers', { ...inner(child), type: child.name === 'layer' ? 'tilelayer' : child.name })
        break
      case 'tileset':
      case 'object':
      case 'tile':
        if (element.name === 'template') fields[child.name] = inner(child)
        else add(`${child.name}s`, inner(child))
        break
      default:
        Object.assign(fields, detailsOf(child, depth + 1))
    }
  }
  return fields
}

/** The fields that an element gives to the one round it. */
function detailsOf(element: XmlElement, depth: number): Fields {
  const { name, attributes } = element
  switch (name) {
    case 'properties':
      return { properties: named(element, 'property').map((property) => propertyOf(property, depth + 1)) }
    case 'image':
      return { image: attributes.source ?? '', transparentcolor: attributes.trans }
    case 'tileoffset':
      return { tileoffset: attributesOf(element) }
    case 'animation':
      return { animation: named(element, 'frame').map(attributesOf) }
    case 'point':
    case 'ellipse':
    case 'capsule':
      return { [name]: true }
    case 'polygon':
    case 'polyline': {
      const pairs = (attributes.points?.match(/\S+/g) ?? []).map((pair) => pair.split(',').map(asNumber))
      return { [name]: pairs.map(([x, y]) => ({ x, y })) }
    }
    case 'text':
      return { text: { ...attributesOf(element), text: element.text } }
    case 'data': {
      const { encoding, compression } = attributes
      const chunks = named(element, 'chunk').map((chunk) => ({
        ...attributesOf(chunk),
        data: cellsOf(chunk, encoding),
      }))
      return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: cellsOf(element, encoding) }) }
    }
    default:
      return {}
  }
}

const cellsOf = (element: XmlElement, encoding: string | undefined): unknown =>
  encoding ? element.text : named(element, 'tile').map(({ attributes }) => asNumber(attributes.gid ?? '0'))

function propertyOf(element: XmlElement, depth: number): Fields {
  if (depth > maxDepth) throw new RangeError()
  const { name, type = 'string', value: text = element.text } = element.attributes
  if (type === 'list') return { name, type, value: named(element, 'item').map((item) => propertyOf(item, depth + 1)) }
  if (type === 'class') {
    const members = named(element, 'properties').flatMap((list) => named(list, 'property'))
    const entries = members.map((member) => propertyOf(member, depth + 1)).map((member) => [member.name, member.value])
    return { name, type, value: Object.fromEntries(entries) }
  }
  return {
    name,
    type,
    value: /^(int|float|object)$/.test(type) ? asNumber(text) : type === 'bool' ? asFlag(text) : text,
  }
}
