"""Pictures that several scenes of the course share."""
