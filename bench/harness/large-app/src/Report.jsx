import { Card, CardContent, Chip, LinearProgress, Typography } from '@mui/material'
import { useState } from 'react'

// The benchmark copies this file once for each of the app's modules, with the copy's number in place of NUMBER.
export default function ReportNUMBER() {
  const [share, setShare] = useState(40)
  return (
    <Card>
      <CardContent>
        <Typography variant="subtitle1">Report NUMBER</Typography>
        <LinearProgress variant="determinate" value={share} />
        <Chip label={`${share}% done`} onClick={() => setShare(100)} />
      </CardContent>
    </Card>
  )
}
