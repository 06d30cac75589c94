<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wayslice</groupId>
    <artifactId>wayslice-bundles</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>wayslice-loader-image</artifactId>
  <name>Wayslice picture loader</name>
  <description>Reads maze pictures and block scenes.</description>

  <dependencies>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-grid</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-pngj</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-twelvemonkeys</artifactId>
    </dependency>
    <!-- The two bundles above have no classes until they are packaged, so compiling and testing take them from here. -->
    <dependency>
      <groupId>ar.com.hjg</groupId>
      <artifactId>pngj</artifactId>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-metadata</artifactId>
      <version>${twelvemonkeys.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-pnm</artifactId>
      <version>${twelvemonkeys.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-tiff</artifactId>
      <version>${twelvemonkeys.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-webp</artifactId>
      <version>${twelvemonkeys.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-testkit</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-search-astar</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
