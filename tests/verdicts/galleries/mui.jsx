import * as M from '@mui/material'
import { useState } from 'react'
import { COLUMNS, LONG, PICTURE, ROWS, show, TABS } from './sample.jsx'

const icon = (
  <M.SvgIcon>
    <circle cx="12" cy="12" r="8" />
  </M.SvgIcon>
)

function Popups() {
  const [{ name, anchor }, setOpen] = useState({})
  const props = (own) => ({ open: name === own, onClose: () => setOpen({}) })
  return (
    <div>
      {['menu', 'dialog', 'drawer', 'snackbar'].map((each) => (
        <M.Button key={each} onClick={({ currentTarget }) => setOpen({ name: each, anchor: currentTarget })}>
          Open {each}
        </M.Button>
      ))}
      <M.Menu {...props('menu')} anchorEl={anchor}>
        {TABS.map((tab) => (
          <M.MenuItem key={tab}>{tab}</M.MenuItem>
        ))}
      </M.Menu>
      <M.Dialog {...props('dialog')}>
        <M.DialogTitle>Terms</M.DialogTitle>
        <M.DialogContent dividers>{LONG.repeat(30)}</M.DialogContent>
        <M.DialogActions>
          <M.Button>Agree</M.Button>
        </M.DialogActions>
      </M.Dialog>
      <M.Drawer {...props('drawer')} keepMounted>
        <M.List>
          {TABS.map((tab) => (
            <M.ListItemButton key={tab}>{tab}</M.ListItemButton>
          ))}
        </M.List>
      </M.Drawer>
      <M.Snackbar {...props('snackbar')} message={LONG} action={<M.Button>Undo</M.Button>} />
    </div>
  )
}

show(
  <>
    <M.CssBaseline />
    <M.AppBar>
      <M.Toolbar>
        <M.IconButton edge="start" aria-label="Menu">
          {icon}
        </M.IconButton>
        <M.Typography noWrap variant="h6" sx={{ flex: 1 }}>
          {LONG}
        </M.Typography>
        <M.IconButton aria-label="Inbox">
          <M.Badge badgeContent={120} color="error">
            {icon}
          </M.Badge>
        </M.IconButton>
      </M.Toolbar>
    </M.AppBar>
    <M.Toolbar />
    <M.Stack spacing={3} sx={{ p: 2 }}>
      <Popups />
      <M.Breadcrumbs>
        {TABS.slice(0, 4).map((tab) => (
          <M.Link key={tab} href="#">
            {tab}
          </M.Link>
        ))}
      </M.Breadcrumbs>
      <M.Tabs value={0} variant="scrollable" scrollButtons allowScrollButtonsMobile>
        {TABS.map((tab) => (
          <M.Tab key={tab} label={tab} />
        ))}
      </M.Tabs>
      {['outlined', 'filled', 'standard'].flatMap((variant) =>
        ['', 'Ada'].map((value) => (
          <M.TextField
            key={variant + value}
            variant={variant}
            label={LONG}
            defaultValue={value}
            helperText="Required"
          />
        )),
      )}
      <M.TextField
        label="Price"
        slotProps={{
          input: {
            startAdornment: <M.InputAdornment position="start">$</M.InputAdornment>,
            endAdornment: (
              <M.IconButton edge="end" aria-label="Clear">
                {icon}
              </M.IconButton>
            ),
          },
        }}
      />
      <M.TextField label="Notes" multiline rows={2} defaultValue={LONG.repeat(4)} />
      <M.TextField select label="Plan" defaultValue={LONG}>
        <M.MenuItem value={LONG}>{LONG}</M.MenuItem>
      </M.TextField>
      <M.Autocomplete
        multiple
        options={TABS}
        defaultValue={TABS.slice(0, 3)}
        renderInput={(params) => <M.TextField {...params} label="Teams" />}
      />
      <M.FormGroup row>
        {[M.Checkbox, M.Radio, M.Switch].map((Control, at) => (
          <M.FormControlLabel key={at} control={<Control defaultChecked />} label="Notify" />
        ))}
      </M.FormGroup>
      <M.Box sx={{ px: 3 }}>
        <M.Slider
          defaultValue={[20, 70]}
          valueLabelDisplay="on"
          marks={[0, 50, 100].map((value) => ({ value, label: `${value} kg` }))}
        />
      </M.Box>
      <M.Rating defaultValue={3.5} precision={0.5} />
      <M.ButtonGroup>
        <M.Button>Day</M.Button>
        <M.Button>Week</M.Button>
        <M.Button loading>Month</M.Button>
      </M.ButtonGroup>
      <M.ToggleButtonGroup value="a">
        <M.ToggleButton value="a">Left</M.ToggleButton>
        <M.ToggleButton value="b">Right</M.ToggleButton>
      </M.ToggleButtonGroup>
      <M.AvatarGroup max={4} spacing="small">
        {TABS.map((tab) => (
          <M.Avatar key={tab}>{tab.slice(0, 2)}</M.Avatar>
        ))}
      </M.AvatarGroup>
      <div>
        <M.Badge badgeContent="New" color="primary">
          <M.Button variant="contained">Reports</M.Button>
        </M.Badge>
      </div>
      <div>
        <M.Chip label={LONG} onDelete={() => {}} />
      </div>
      <M.Tooltip open title="Saves the draft">
        <M.Button>Save</M.Button>
      </M.Tooltip>
      <M.Alert severity="warning" onClose={() => {}}>
        <M.AlertTitle>Careful</M.AlertTitle>
        {LONG}
      </M.Alert>
      <M.Stepper activeStep={1} alternativeLabel>
        {TABS.slice(0, 3).map((tab) => (
          <M.Step key={tab}>
            <M.StepLabel>{tab}</M.StepLabel>
          </M.Step>
        ))}
      </M.Stepper>
      <div>
        {[true, false].map((isOpen) => (
          <M.Accordion key={isOpen} defaultExpanded={isOpen}>
            <M.AccordionSummary expandIcon={icon}>Details</M.AccordionSummary>
            <M.AccordionDetails>{LONG}</M.AccordionDetails>
          </M.Accordion>
        ))}
      </div>
      <M.Collapse collapsedSize={30}>{LONG.repeat(6)}</M.Collapse>
      <M.Card>
        <M.CardHeader
          avatar={<M.Avatar src={PICTURE} />}
          title={LONG}
          subheader="Today"
          action={<M.IconButton aria-label="More">{icon}</M.IconButton>}
        />
        <M.CardActionArea>
          <M.CardMedia component="img" height="80" image={PICTURE} />
          <M.CardContent>{LONG}</M.CardContent>
        </M.CardActionArea>
      </M.Card>
      <M.ImageList cols={2} rowHeight={120}>
        {TABS.slice(0, 2).map((tab) => (
          <M.ImageListItem key={tab}>
            <img src={PICTURE} alt="" style={{ height: 120 }} />
            <M.ImageListItemBar title={LONG} subtitle={tab} />
          </M.ImageListItem>
        ))}
      </M.ImageList>
      <M.List>
        <M.ListSubheader>Inbox</M.ListSubheader>
        <M.ListItem
          disablePadding
          secondaryAction={
            <M.IconButton edge="end" aria-label="Delete">
              {icon}
            </M.IconButton>
          }
        >
          <M.ListItemButton selected>
            <M.ListItemText primary={LONG} secondary={LONG} />
          </M.ListItemButton>
        </M.ListItem>
      </M.List>
      <M.TableContainer sx={{ maxHeight: 200 }}>
        <M.Table stickyHeader>
          <M.TableHead>
            <M.TableRow>
              {COLUMNS.map((column) => (
                <M.TableCell key={column}>
                  <M.TableSortLabel active>{column}</M.TableSortLabel>
                </M.TableCell>
              ))}
            </M.TableRow>
          </M.TableHead>
          <M.TableBody>
            {ROWS.map((row) => (
              <M.TableRow key={row.key}>
                {COLUMNS.map((column) => (
                  <M.TableCell key={column}>{row[column]}</M.TableCell>
                ))}
              </M.TableRow>
            ))}
          </M.TableBody>
        </M.Table>
      </M.TableContainer>
      <M.TablePagination component="div" count={100} page={1} rowsPerPage={10} onPageChange={() => {}} />
      <M.Pagination count={20} variant="outlined" />
      <M.LinearProgress />
      <M.Skeleton>Loading the orders</M.Skeleton>
      <M.Divider>Or</M.Divider>
      <M.BottomNavigation value={0}>
        {TABS.slice(0, 3).map((tab) => (
          <M.BottomNavigationAction key={tab} label={tab} icon={icon} />
        ))}
      </M.BottomNavigation>
    </M.Stack>
    <M.SpeedDial
      ariaLabel="Create"
      icon={<M.SpeedDialIcon />}
      sx={{ position: 'fixed', bottom: 16, right: 16 }}
    >
      <M.SpeedDialAction icon={icon} slotProps={{ tooltip: { title: 'Order' } }} />
    </M.SpeedDial>
  </>,
)
