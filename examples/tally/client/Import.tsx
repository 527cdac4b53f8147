'use client'

import { Button, Group, Table, Textarea } from '@mantine/core'
import { useEffect, useRef, useState, useTransition } from 'react'
import type { Draft, Outcome } from '@/shared/model'
import { formatMoney } from '@/shared/money'
import type { Job, Report } from './csv.worker'
import { Problem } from './Problem'

interface Props {
  existing: Draft[]
  currency: string
  save: (drafts: Draft[]) => Promise<Outcome>
}

export function Import({ existing, currency, save }: Props) {
  const worker = useRef<Worker>(null)
  const [csv, setCsv] = useState('')
  const [rows, setRows] = useState<Draft[]>([])
  const [isSound, setIsSound] = useState(false)
  const [problem, setProblem] = useState<string>()
  const [saving, startSaving] = useTransition()

  useEffect(() => () => worker.current?.terminate(), [])

  function startWorker(): Worker {
    const started = new Worker(new URL('./csv.worker.ts', import.meta.url))
    started.onerror = () => setProblem('The file could not be read.')
    started.onmessage = ({ data }: MessageEvent<Report>) => {
      if (data.type === 'rows') return setRows(data.rows)
      setProblem(data.problem)
      setIsSound(!data.problem)
    }
    return started
  }

  function preview() {
    setProblem(undefined)
    setIsSound(false)
    worker.current ??= startWorker()
    worker.current.postMessage({ csv, existing } satisfies Job)
  }

  function submit() {
    startSaving(async () => setProblem((await save(rows)).error))
  }

  return (
    <>
      <Textarea
        label="Expenses as CSV"
        description="One a line: what for, amount, category, who paid"
        rows={5}
        value={csv}
        onChange={(event) => setCsv(event.target.value)}
      />
      <Group>
        <Button variant="light" onClick={preview}>
          Preview
        </Button>
        <Button disabled={!isSound || rows.length === 0} loading={saving} onClick={submit}>
          Import these
        </Button>
      </Group>
      <Problem text={problem} />
      <Table aria-label="Preview">
        <Table.Tbody>
          {rows.map((row, index) => (
            <Table.Tr key={index}>
              <Table.Td>{row.title}</Table.Td>
              <Table.Td>{row.category}</Table.Td>
              <Table.Td>Paid by {row.paidBy}</Table.Td>
              <Table.Td ta="right">{formatMoney(row.cents || 0, currency)}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </>
  )
}
