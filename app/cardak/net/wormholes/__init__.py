"""The process that joins a guest to a host over the internet. Only it imports Magic Wormhole.

Each link is one dilated wormhole, whose ends are spliced to TCP connections on loopback, so the
host and the guest speak as they do at home. A wormhole's code serves two parties once, but is
free again as soon as they have met, so the host then waits under the same code anew.

A side that vanishes while it waits spoils its code until the server forgets it. A key therefore
gives several codes, its *doors*: the host waits at one that works, and a guest tries each in turn.
A guest who is cut off at the door can spoil it unnoticed, so the host never waits long at a time.
"""
