import { openDB, type DBSchema, type IDBPDatabase } from 'idb'

export interface Item {
  id: string
  name: string
  packed: boolean
}

interface Schema extends DBSchema {
  items: { key: string; value: Item; indexes: { name: string } }
  notes: { key: 'trip'; value: string }
}

let opened: Promise<IDBPDatabase<Schema>> | undefined

function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>('tally', 1, {
    upgrade(created) {
      created.createObjectStore('items', { keyPath: 'id' }).createIndex('name', 'name', { unique: true })
      created.createObjectStore('notes')
    },
  }))
}

export async function loadItems(): Promise<Item[]> {
  return (await database()).getAllFromIndex('items', 'name')
}

export async function saveItem(item: Item): Promise<void> {
  await (await database()).put('items', item)
}

export async function loadNotes(): Promise<string> {
  return (await (await database()).get('notes', 'trip')) ?? ''
}

export async function saveNotes(text: string): Promise<void> {
  await (await database()).put('notes', text, 'trip')
}
