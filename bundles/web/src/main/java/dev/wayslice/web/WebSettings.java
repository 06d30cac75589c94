package dev.wayslice.web;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.AttributeType;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;

/** Describes the server's settings to Configuration Admin's user interfaces. */
@ObjectClassDefinition(name = "Wayslice web", description = "Serves the live page and the HTTP API.")
@interface WebSettings {
    @AttributeDefinition(description = "The largest upload.", min = "1", max = "2000")
    int uploadMegabytes() default Limits.UPLOAD_MEGABYTES;

    @AttributeDefinition(description = "The largest map, in millions of cells.", min = "1", max = "2000")
    int megacells() default Limits.MEGACELLS;

    @AttributeDefinition(description = "How long a query may take.", min = "1", max = "86400")
    int seconds() default Limits.SECONDS;

    @AttributeDefinition(description = "How many maps are kept.", min = "1", max = "100000")
    int maps() default Limits.MAPS;

    @AttributeDefinition(description = "How many requests are worked on at once.", min = "1", max = "128")
    int requests() default Limits.REQUESTS;

    @AttributeDefinition(
            description = "What every request must carry. Without one, only this machine is answered.",
            type = AttributeType.PASSWORD,
            required = false)
    String token() default "";

    @AttributeDefinition(description = "Host names to answer to, with commas between them.", required = false)
    String hosts() default "";

    @AttributeDefinition(description = "Where the page is on a host's own HTTP service.")
    String path() default WebComponent.PATH;
}
